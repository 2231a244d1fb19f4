import { LEVELS, type Level } from '../../vocabulary.ts';
import type { ComputerResult } from '../practice/record.ts';
import { ratingOf, shareExpected } from './ratings.ts';

/** The most that one match moves the estimate: much at first, to find the player's level in a few matches. */
const STEP = { first: 360, least: 140 } as const;

/** The opponent nearest to the strength that these results show. Someone without any starts with the weakest. */
export function suggestedOpponent(results: readonly Pick<ComputerResult, 'level' | 'share'>[]): Level {
  const [weakest, strongest] = [ratingOf(LEVELS[0]), Math.max(...LEVELS.map(ratingOf))];
  const strength = results.reduce((rating, { level, share }, played) => {
    const step = Math.max(STEP.least, STEP.first / Math.sqrt(played + 1));
    const moved = rating + step * (share - shareExpected(rating - ratingOf(level)));
    return Math.min(strongest, Math.max(weakest, moved));
  }, weakest);
  const gap = (level: Level): number => Math.abs(ratingOf(level) - strength);
  return LEVELS.reduce((nearest, level) => (gap(level) < gap(nearest) ? level : nearest));
}
