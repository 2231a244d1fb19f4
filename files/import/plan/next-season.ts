import { DAY_MS } from '../../../core/notation.ts';
import type { Pairing } from './pairing.ts';

/** A longer gap than this is no winter break. */
const LONGEST_BREAK_DAYS = 150;
/** A first round that comes sooner than this after the league's end was only postponed. */
const SHORTEST_SUMMER_DAYS = 21;

const datesOf = (pairings: readonly Pairing[]): string[] =>
  [...new Set(pairings.flatMap(({ date }) => date ?? []))].sort();

/**
 * Returns the file's first day if the file looks like the next season: it starts long after the league's last day, or
 * some weeks after it with round 1 again.
 */
export function startOfNextSeason(rows: readonly Pairing[], fixtures: readonly Pairing[]): string | undefined {
  const [start] = datesOf(rows);
  const [end, lastPlayed] = [datesOf(fixtures).at(-1), datesOf(fixtures.filter(({ goals }) => goals)).at(-1)];
  if (!start || !end || !lastPlayed || start <= end) return undefined;
  const days = (Date.parse(start) - Date.parse(end)) / DAY_MS;
  const openRounds = new Set(fixtures.flatMap(({ goals, round }) => (goals ? [] : round)));
  const startsOver = rows.some(({ round }) => round === 1) && !openRounds.has(1);
  return days > (startsOver ? SHORTEST_SUMMER_DAYS : LONGEST_BREAK_DAYS) ? start : undefined;
}
