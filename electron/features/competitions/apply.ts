import type { Consent } from '../../../core/club/competitions/changes/carry-out.ts';
import { carryOut } from '../../../core/club/competitions/changes/carry-out.ts';
import type { Change } from '../../../core/club/competitions/changes/change.ts';
import { callAutomatically } from '../../../core/club/competitions/changes/hall.ts';
import type { ChangeOutcome, ChangeQuestion } from '../../../core/club/competitions/changes/question.ts';
import type { Competition, Fixture } from '../../../core/club/competitions/competition.ts';
import { datedByLastMatch } from '../../../core/club/competitions/day-of-play.ts';
import type { Author } from '../../../core/club/competitions/history.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { calendarDay } from '../../../core/notation.ts';
import { refusal } from '../../../core/refusal.ts';
import { loadData, loadPlayers, playersOf } from '../../../db/competitions/competition-data.ts';
import { createdAt, logChange } from '../../../db/competitions/history.ts';
import { peopleElsewhere, sameDayCompetitions } from '../../../db/competitions/same-day.ts';
import { moveDayOfPlay, saveCompetition } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { unarchivePlayers } from '../../../db/players.ts';

export interface Applying extends Consent {
  readonly now: number;
  /** The organiser, unless it is given. */
  readonly author?: Author;
  /** A pad's table, or a desk's name. */
  readonly sender?: string;
  /** Stores what the change refers to, once it is certain to be made. */
  readonly prepare?: () => void;
  /** Fixtures that an import has stored already, with their matches. */
  readonly written?: ReadonlySet<Fixture>;
  /** For an undo: the earliest change that it takes back. */
  readonly undoes?: number;
}

/** A change may have freed people for whom another competition's tables are waiting. */
export function callInOthers(db: Db, changed: Pick<Competition, 'id' | 'setup'>, now: number): void {
  for (const { id, setup } of sameDayCompetitions(db, changed)) {
    if (!setup.hall.sharesPlayers || !setup.hall.autoCall) continue;
    const data = loadData(db, id);
    applyChange(db, data, callAutomatically(data, now), { now, author: 'app' });
  }
}

/** The one way in which a competition changes: consequences, table calls, storing and the history. */
export function applyChange(db: Db, data: CompetitionData, change: Change, applying: Applying): ChangeOutcome {
  const [before, { now, author = 'organiser', sender, undoes }] = [data.state.competition, applying];
  const { competition, fact, isRestored } = change;
  if (competition === before) return { applied: true };
  const isRedated =
    before.setup.imported && !isRestored && ['result', 'import-updated', 'fixture-deleted'].includes(fact.kind);
  const wanted = isRedated ? datedByLastMatch(competition, now) : competition;
  const playersById =
    wanted.entrants === before.entrants ? data.playersById : loadPlayers(db, playersOf(wanted.entrants));
  const attendance = { playersById, elsewhere: peopleElsewhere(db, wanted) };
  const after = carryOut(data, { ...change, competition: wanted }, attendance, now, applying);
  if ('applied' in after) return after;
  applying.prepare?.();
  if (after.entrants !== before.entrants && !isRestored)
    unarchivePlayers(
      db,
      playersOf(after.entrants).filter((player) => !data.playersById.has(player ?? 0)),
    );
  const back = saveCompetition(db, before, after, applying.written);
  const isFirst = before.entrants.length === 0 && createdAt(db, before.id) === 0;
  logChange(db, before.id, { at: now, fact, author, sender, undoes }, isFirst ? null : back);
  const [was, { date, imported, hall }] = [before.setup, after.setup];
  if (date !== was.date && !imported && date <= calendarDay(now)) moveDayOfPlay(db, before.id, was.date, date);
  if (date !== was.date || hall !== was.hall) callInOthers(db, before, now);
  callInOthers(db, after, now);
  return { applied: true };
}

/** For the calls that answer null: a caller who has not offered to be asked gets a refusal in place of the question. */
export function applyOrAsk(db: Db, data: CompetitionData, change: Change, applying: Applying): ChangeQuestion | null {
  const outcome = applyChange(db, data, change, applying);
  if (outcome.applied) return null;
  if (applying.confirm !== undefined) return outcome;
  const number = outcome.wouldUndo.length;
  throw refusal(number > 0 ? 'would-undo' : 'would-undo/called', { number });
}

/** For a change that has no way to ask. */
export function applyOrRefuse(
  db: Db,
  data: CompetitionData,
  change: Change,
  applying: Omit<Applying, 'confirm'>,
): null {
  applyOrAsk(db, data, change, { ...applying, confirm: undefined });
  return null;
}
