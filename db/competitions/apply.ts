import { type Change, type Consent, carryOut, refusal } from '../../core/tournament/changes/change.ts';
import { callAutomatically } from '../../core/tournament/changes/hall.ts';
import type { Competition } from '../../core/tournament/competition.ts';
import { tendTables } from '../../core/tournament/match-day/calling.ts';
import type { Sheet } from '../../core/tournament/views/sheet.ts';
import type { ChangeOutcome } from '../../core/tournament/views/types.ts';
import type { Db } from '../connection.ts';
import { logChange } from './history.ts';
import { peopleElsewhere, sameDayCompetitions } from './same-day.ts';
import { openSheet, playersOf, rosterOf } from './sheet.ts';
import { saveCompetition } from './store.ts';

export interface Applying extends Consent {
  readonly now: number;
  /** Stores what the change refers to, once it is certain to be made. */
  readonly prepare?: () => void;
}

/** A change may have freed people for whom another competition's tables are waiting. */
function callInOthers(db: Db, changed: Competition, now: number): void {
  for (const { id, setup } of sameDayCompetitions(db, changed)) {
    if (!setup.hall.sharesPlayers || !setup.hall.autoCall) continue;
    const sheet = openSheet(db, id);
    applyChange(db, sheet, callAutomatically(sheet, now), { now });
  }
}

/** The one way in which a competition changes: consequences, table calls, storing and the history. */
export function applyChange(db: Db, sheet: Sheet, change: Change, applying: Applying): ChangeOutcome {
  const before = sheet.state.competition;
  if (change.competition === before) return { applied: true };
  const settled = carryOut(sheet, change, applying.now, applying);
  if ('applied' in settled) return settled;
  const roster = settled.entrants === before.entrants ? sheet.roster : rosterOf(db, playersOf(settled.entrants));
  applying.prepare?.();
  const attendance = { roster, elsewhere: peopleElsewhere(db, settled) };
  const back = saveCompetition(db, before, tendTables(before, settled, attendance, applying.now));
  logChange(db, before.id, applying.now, change.text, before.entrants.length > 0 ? back : null);
  callInOthers(db, settled, applying.now);
  return { applied: true };
}

/** For a change that has no way to ask: it is refused if it would take back results. */
export function applyOrRefuse(db: Db, sheet: Sheet, change: Change, applying: Applying): null {
  const outcome = applyChange(db, sheet, change, applying);
  if (outcome.applied) return null;
  const count = outcome.wouldUndo.length;
  throw refusal(
    'would-undo',
    `This would take back later results (${count}), so nothing was changed.`,
    `Das würde spätere Ergebnisse zurücknehmen (${count}), daher wurde nichts geändert.`,
  );
}
