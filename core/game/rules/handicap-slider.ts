import { type BySide, bySide, leaderOf, otherSide, type Side } from '../../vocabulary.ts';
import { type Handicap, type Handicaps, HIGHEST_STEP } from './handicap.ts';

/** The goals of start at each step. The aids come first, since a goal that is scored is more fun than one that is given. */
const GOALS_AT = [0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 4] as const;

/** All that one position of the slider gives. */
export function handicapAt(step: number): Handicap {
  const share = step / HIGHEST_STEP;
  return { step, slowShots: share, keeper: share, foot: share, goals: GOALS_AT[step] ?? 0 };
}

export const handicapsAt = (steps: BySide<number>): Handicaps => bySide((side) => handicapAt(steps[side]));

/**
 * The steps by which a win of that many goals moves the sliders. One goal is luck. A step is worth about 0.6 goals, so
 * this makes up half of the margin: more would chase luck, and less would take too many matches.
 */
const MOVE_FOR_MARGIN = [0, 0, 2, 2, 3, 3, 4] as const;

/**
 * The steps for the next match between the same sides. The winner gives up his own handicap before the loser gets more.
 * `mayHave` is false for a side without a slider.
 */
export function suggestedSteps(
  { score, handicaps }: { readonly score: BySide<number>; readonly handicaps: Handicaps },
  mayHave: (side: Side) => boolean = () => true,
): BySide<number> {
  const steps = bySide((side) => handicaps[side].step);
  const winner = leaderOf(score);
  if (!winner) return steps;
  const loser = otherSide(winner);
  const move = MOVE_FOR_MARGIN[Math.min(score[winner] - score[loser], MOVE_FOR_MARGIN.length - 1)] ?? 0;
  const givenUp = Math.min(move, steps[winner]);
  const raised = mayHave(loser) ? Math.min(HIGHEST_STEP, steps[loser] + move - givenUp) : steps[loser];
  return bySide((side) => (side === winner ? steps[side] - givenUp : raised));
}
