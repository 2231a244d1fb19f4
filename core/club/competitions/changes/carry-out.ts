import type { Competition } from '../competition.ts';
import { withCurrentClubs } from '../draw/clubs.ts';
import { feedsOf } from '../formats/feeds.ts';
import { releaseStaleTables, tendTables } from '../match-day/calling.ts';
import type { Attendance } from '../match-day/occupancy.ts';
import { stateOf } from '../state/state.ts';
import type { CompetitionData } from '../views/competition-data.ts';
import type { Change } from './change.ts';
import type { Consequence } from './consequences.ts';
import { consequenceKey, consequencesOf, viewConsequence } from './consequences.ts';
import type { ChangeQuestion } from './question.ts';
import { settle } from './settle.ts';

/** The organiser's answer to a list of consequences. */
export interface Consent {
  /** Left out, it stands for a caller who cannot be asked, and who accepts what the change `implies`. */
  readonly confirm?: boolean;
  /** Lets the later stages stand as they are drawn. */
  readonly keepDraws?: boolean;
  /** The keys of the consequences that were shown. If there are others by now, `confirm` asks again. */
  readonly seen?: readonly string[];
}

/** Pins every later stage that shares its feeder with one that the change would draw again. */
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

/**
 * The competition after the change and all that follows from it, or the question that must be answered first.
 * `attendance` knows the players of the changed competition, and who is at a table elsewhere on its date.
 */
export function carryOut(
  data: CompetitionData,
  change: Change,
  attendance: Attendance,
  now: number,
  consent: Consent,
): Competition | ChangeQuestion {
  const before = data.state;
  const replaced = new Set(change.replaces);
  const isWanted = (one: Consequence): boolean =>
    (one.kind === 'draw' ? change.replacesDraw === true : replaced.has(one.match.fixture.id)) ||
    (consent.confirm === undefined && change.implies?.(one) === true);
  const tryOut = (changed: Competition): { after: Competition; consequences: Consequence[] } => {
    const settled = change.isRestored ? changed : releaseStaleTables(before, changed, settle(changed, now), attendance);
    // An earlier version comes back with its own calls, unless another competition may have moved on since.
    const isComplete = change.isRestored && !changed.setup.hall.sharesPlayers;
    const after = isComplete ? settled : tendTables(before, settled, attendance, now);
    return { after, consequences: consequencesOf(before, stateOf(after)).filter((one) => !isWanted(one)) };
  };
  const seen = consent.seen && new Set(consent.seen);
  const isAgreed = (one: Consequence): boolean => consent.confirm === true && (seen?.has(consequenceKey(one)) ?? true);

  const wanted = change.isRestored ? change.competition : withCurrentClubs(change.competition, attendance.playersById);
  const plain = tryOut(wanted);
  if (plain.consequences.length === 0 || (!consent.keepDraws && plain.consequences.every(isAgreed))) return plain.after;
  const kept = change.isRestored ? plain : tryOut(keepingDraws(wanted, plain.after));
  if (consent.keepDraws && kept.consequences.every(isAgreed)) return kept.after;
  const after = { ...data, ...attendance, state: stateOf(plain.after) };
  const consequences = plain.consequences.map((one) => viewConsequence(data, after, one));
  const wouldUndo = consequences.flatMap((one) => (one.kind === 'result' ? one.fixture : []));
  return { applied: false, consequences, wouldUndo, canKeepDraws: kept.consequences.length === 0 };
}
