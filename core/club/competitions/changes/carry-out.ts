import type { Competition } from '../competition.ts';
import { withCurrentClubs } from '../draw/clubs.ts';
import { withOnlyTables } from '../event/elsewhere.ts';
import { giveWay } from '../event/give-way.ts';
import { withHallOfEvent } from '../event/shared-hall.ts';
import { feedsOf } from '../formats/feeds.ts';
import type { Attendance } from '../match-day/attendance.ts';
import { fillTables, releaseStaleTables, withoutCallsPutOff } from '../match-day/calling.ts';
import type { State } from '../state/state.ts';
import { stateOf } from '../state/state.ts';
import { withUsualTables } from '../usual.ts';
import type { CompetitionData } from '../views/competition-data.ts';
import type { Change } from './change.ts';
import type { Sender } from './command.ts';
import { type Consequence, consequencesOf, keyOf, viewConsequence } from './consequences.ts';
import { type ChangeQuestion, isAgreed } from './question.ts';
import { settle } from './settle.ts';

/** Keeps the draws that the change would make again, and those of other stages that are fed by the same stage. */
function keepingDraws(changed: Competition, settled: Competition): Competition {
  const { stages } = changed.setup;
  const shaken = stages
    .filter((_, at) => changed.draws[at] && changed.draws[at] !== settled.draws[at])
    .flatMap(feedsOf)
    .map(({ from }) => from);
  const draws = changed.draws.map((draw, at) =>
    draw && feedsOf(stages[at] ?? {}).some(({ from }) => shaken.includes(from)) ? { ...draw, kept: true } : draw,
  );
  return { ...changed, draws };
}

function withAllThatFollows(
  before: State,
  { competition, isSettled, replaces }: Change,
  attendance: Attendance,
  now: number,
): Competition {
  const { elsewhere, playersById, zone } = attendance;
  const shared = withHallOfEvent(competition, elsewhere);
  // An undo brings back the earlier calls to tables. They are checked again only in an event.
  if (isSettled && !elsewhere) return shared;
  const settled = isSettled ? shared : withUsualTables(settle(shared, now), playersById);
  const isAsItWas = isSettled && shared === competition;
  const released = isAsItWas
    ? settled
    : releaseStaleTables(isSettled ? stateOf(shared) : before, shared, settled, attendance);
  const due = isSettled ? released : withoutCallsPutOff(before, released, { now, zone });
  // After an undo it is the other competitions that give way, which the door asks about.
  const cleared = isSettled ? due : giveWay(due, elsewhere, now);
  // A match that has lost its table may not be played at all, as in an evening that one of its players has left.
  const ready = cleared === settled ? settled : settle(cleared, now);
  if (!ready.setup.hall.autoCall) return ready;
  if (!elsewhere || elsewhere.goesFirst) return fillTables(ready, attendance, now);
  // Earlier competitions have the first choice of what has come free, but a table that was only disturbed stays with this one.
  const disturbed = consequencesOf(before, stateOf(ready)).flatMap((one) =>
    one.kind === 'table' && !replaces?.includes(one.match.fixture.id) ? (one.match.fixture.call?.table ?? []) : [],
  );
  if (disturbed.length === 0) return ready;
  return fillTables(ready, { ...attendance, elsewhere: withOnlyTables(elsewhere, ready.setup.hall, disturbed) }, now);
}

/**
 * The competition after the change and all that follows from it, or the question that must be answered first.
 * `attendance` knows the players of the changed competition, and what the rest of its event is doing.
 */
export function carryOut(
  data: CompetitionData,
  change: Change,
  attendance: Attendance,
  now: number,
  sender: Sender,
): Competition | ChangeQuestion {
  const before = data.state;
  const replaced = new Set(change.replaces);
  const isWanted = (one: Consequence): boolean =>
    one.kind === 'draw' ? change.replacesDraw === true : replaced.has(one.match.fixture.id);
  const tryOut = (changed: Competition): { after: Competition; consequences: Consequence[] } => {
    const after = withAllThatFollows(before, { ...change, competition: changed }, attendance, now);
    return { after, consequences: consequencesOf(before, stateOf(after)).filter((one) => !isWanted(one)) };
  };
  const areAgreed = (all: readonly Consequence[]): boolean => all.every((one) => isAgreed(sender, keyOf(one)));

  const wanted = change.isSettled ? change.competition : withCurrentClubs(change.competition, attendance.playersById);
  const plain = tryOut(wanted);
  if (plain.consequences.length === 0 || (!sender.keepDraws && areAgreed(plain.consequences))) return plain.after;
  const kept = change.isSettled ? plain : tryOut(keepingDraws(wanted, plain.after));
  if (sender.keepDraws && areAgreed(kept.consequences)) return kept.after;
  const after = { ...data, ...attendance, state: stateOf(plain.after) };
  const consequences = plain.consequences.map((one) => viewConsequence(data, after, one));
  return { applied: false, consequences, canKeepDraws: kept.consequences.length === 0 };
}
