import { ratingOf, shareExpected } from '../../core/game/opponent/ratings.ts';
import { LEVELS, type Level } from '../../core/vocabulary.ts';
import { decided, record, winPercent } from '../fairness/series.ts';
import { atMost, type Measurement, sum, within } from '../measurement.ts';
import { type PlayedPairing, playPairing } from './pairing.ts';

/** A skill was changed after these rungs were first measured, so they play other seeds than they did then. */
const MEASURED_AGAIN: readonly Level[] = ['rusty', 'padlock', 'catapult'];

/** Each opponent plays the one below. The skills were tuned on seeds from 500,000 up, which no benchmark plays. */
export async function playRungs(matches: number): Promise<PlayedPairing[]> {
  const pairings: PlayedPairing[] = [];
  for (const [index, upper] of LEVELS.entries()) {
    const lower = LEVELS[index - 1];
    const firstSeed = 1000 * index + (MEASURED_AGAIN.includes(upper) ? 500 : 0);
    if (lower) pairings.push(await playPairing(upper, lower, matches, firstSeed));
  }
  return pairings;
}

/** Only neighbours play each other, so the gap between two ratings follows from their own share of wins alone. */
function rung({ first, second, played }: PlayedPairing): Measurement {
  const won = winPercent(played);
  const points = Math.round(400 * Math.log10(won / (100 - won)));
  return within(`${first} beats ${second}, % of decided matches`, won, [55, 80], `${record(played)}; ${points} points`);
}

/** How far the share of wins lies from the share that the listed ratings predict. */
function standardErrors({ first, second, played }: PlayedPairing): number {
  const listed = shareExpected(ratingOf(first) - ratingOf(second));
  return Math.abs(winPercent(played) / 100 - listed) / Math.sqrt((listed * (1 - listed)) / decided(played).length);
}

export function rungs(pairings: readonly PlayedPairing[]): Measurement[] {
  const gap = Math.max(...pairings.map(standardErrors));
  const detail = `${sum(pairings, ({ played }) => played.length)} matches`;
  return [
    ...pairings.map(rung),
    atMost('largest gap between listed and fitted ratings, in standard errors', gap, 2, detail),
  ];
}
