import type { Consent } from '../../../core/club/competitions/changes/carry-out.ts';
import type { Change } from '../../../core/club/competitions/changes/change.ts';
import { patched } from '../../../core/club/competitions/changes/patch.ts';
import type { ChangeQuestion } from '../../../core/club/competitions/changes/question.ts';
import { findFixture } from '../../../core/club/competitions/state/state.ts';
import { refusal } from '../../../core/refusal.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { checkWayBack } from '../../../db/competitions/damage.ts';
import { changesUntil, lastChange, patchesSince } from '../../../db/competitions/history.ts';
import type { Db } from '../../../db/connection.ts';
import { applyOrAsk } from './apply.ts';

/** Returns to the moment before a change. That is a change itself, so it can be undone in turn. */
export function undo(
  db: Db,
  { id, changeId, ...consent }: { id: number; changeId?: number } & Consent,
  now: number,
): ChangeQuestion | null {
  const [data, latest] = [loadData(db, id), lastChange(db, id)];
  const target =
    changeId === undefined
      ? latest
      : changesUntil(db, id, (one) => one.id <= changeId).find((one) => one.id === changeId);
  if (!target?.canUndo) throw refusal('nothing-to-undo');
  const { fact } = target;
  // Only the latest change is at hand when it is undone, so only what it did itself goes without a question.
  const own = target.id === latest?.id ? fact : undefined;
  const match = own && 'fixtureId' in own ? findFixture(data.state, own.fixtureId) : undefined;
  const competition = patchesSince(db, id, target.id).reduce(patched, data.state.competition);
  checkWayBack(db, competition);
  const change: Change = {
    competition,
    fact: { ...fact, undos: [...(fact.undos ?? []), (latest?.id ?? 0) <= target.id ? 'undid' : 'went-back'] },
    replaces: (match ? [match, ...match.games.filter(({ status }) => status === 'walkover')] : []).map(
      ({ fixture }) => fixture.id,
    ),
    replacesDraw: own?.kind === 'swapped' || own?.kind === 'moved-up',
    implies: () => true,
    isRestored: true,
  };
  return applyOrAsk(db, data, change, { ...consent, now, undoes: target.id });
}
