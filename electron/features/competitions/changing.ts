import type { Consent } from '../../../core/club/competitions/changes/carry-out.ts';
import type { Change } from '../../../core/club/competitions/changes/change.ts';
import type { ChangeOutcome } from '../../../core/club/competitions/changes/question.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { loadData, loadDataOfFixture } from '../../../db/competitions/competition-data.ts';
import { tentatively } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import type { Context } from '../../context.ts';
import type { Applying } from './apply.ts';

type Request = ({ id: number } | { fixtureId: number }) & Consent;
type MakeChange<Input> = (data: CompetitionData, request: Input, context: Context) => Change;

/** The handler of a call that changes the competition which its request names, by its id or by one of its fixtures. */
export const changing =
  <Input extends Request, Answer extends ChangeOutcome | null>(
    apply: (db: Db, data: CompetitionData, change: Change, applying: Applying) => Answer,
    make: MakeChange<Input>,
  ) =>
  (request: Input, { db, now }: Context): Answer => {
    const data = 'id' in request ? loadData(db, request.id) : loadDataOfFixture(db, request.fixtureId);
    const applying = { confirm: request.confirm, keepDraws: request.keepDraws, seen: request.seen, now };
    // Making the change may add typed names to the club, which a question must not leave behind.
    const work = (): Answer => apply(db, data, make(data, request, { db, now }), applying);
    return tentatively(db, work, (answer) => answer?.applied === false);
  };
