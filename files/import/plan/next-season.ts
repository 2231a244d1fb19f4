import { DAY_MS } from '../../../core/notation.ts';
import type { Pairing } from './pairing.ts';

/** No winter break is longer. */
const LONGEST_BREAK_DAYS = 150;
/** After a shorter time, a first round with a later date is a round that was put off. */
const SHORTEST_SUMMER_DAYS = 21;

const datesOf = (pairings: readonly Pairing[]): string[] =>
  [...new Set(pairings.flatMap(({ date }) => date ?? []))].sort();

/**
 * The file's first day, if it lies after all of the league's and either long after, or with the played rounds starting
 * over. A file with only the latest matchday lies after them too, but goes on counting.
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
