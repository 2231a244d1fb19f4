import type { Random } from '../../random.ts';
import { type BySide, bySide, leaderOf, otherSide } from '../../vocabulary.ts';
import type { Score } from './score.ts';
import type { FixtureView } from './views/types.ts';

/** Each side has this many chances, and between equals scores a quarter of them. */
const CHANCES = 14;
const USUAL_SHARE = 0.25;
/** A lead in rating of this much takes a side's share of its chances up by half. */
const BIG_LEAD = 400;

/** A believable score for a rehearsal, in which the better rated side wins more often. */
export function madeUpScore(
  { start, needsWinner }: Pick<FixtureView, 'start' | 'needsWinner'>,
  ratings: BySide<number>,
  random: Random,
): Score {
  const goals = bySide((side) => {
    const lead = Math.max(-1, Math.min(1, (ratings[side] - ratings[otherSide(side)]) / BIG_LEAD));
    const scored = Array.from({ length: CHANCES }).filter(() => random.next() < USUAL_SHARE * (1 + lead / 2));
    return (start?.[side] ?? 0) + scored.length;
  });
  if (!needsWinner || leaderOf(goals)) return { goals, decider: 'regular-time', shootOut: null };
  return { goals, decider: 'shoot-out', shootOut: random.next() < 0.5 ? { home: 4, away: 3 } : { home: 3, away: 4 } };
}
