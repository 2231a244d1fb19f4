import { shareExpected } from '../opponent/ratings.ts';
import { clamp } from '../table/space.ts';
import type { PuzzleTry } from './tries.ts';

/** Ratings are on Elo's scale. A player solves a puzzle of his own rating at every second try. */
const SCRIPTED_PERSON = 1500;
const NEWCOMER = 1100;

/** The most points that one try moves: more at first, so that a newcomer soon finds his level. */
const WEIGHT = { early: 48, later: 24, earlyTries: 30 } as const;

/** A puzzle's rating, from the per cent of attempts in which the scripted person solves it. */
export function ratingOfPuzzle(percentSolved: number): number {
  const percent = clamp(percentSolved, 1, 99);
  return Math.round(SCRIPTED_PERSON + 400 * Math.log10((100 - percent) / percent));
}

/** A player's rating after these tries. Each is a game against its puzzle, and giving up loses one. */
export const ratingAfter = (tries: readonly PuzzleTry[]): number =>
  Math.round(
    tries.reduce((own, { rating, outcome }, index) => {
      const weight = index < WEIGHT.earlyTries ? WEIGHT.early : WEIGHT.later;
      return own + weight * (Number(outcome === 'solved') - shareExpected(own - rating));
    }, NEWCOMER),
  );
