import { FIGURE_HEIGHT, GOAL, HALF_LENGTH } from './dimensions.ts';
import { type Box, spanning, type Vector, vector } from './space.ts';

/** Every figure has a frame of its own: x forward, y up, z to its right, from the felt below its middle. */

export const KICKER = {
  base: spanning([-1.7, 1.1], [0, 0.25], [-2.1, -0.6]),
  standingLeg: spanning([-0.4, 0.4], [0.25, 3.9], [-1.3, -0.6]),
  trunk: spanning([-0.55, 0.55], [3.5, 6.4], [-1.4, 1.4]),
  head: spanning([-0.5, 0.5], [6.4, FIGURE_HEIGHT], [-0.5, 0.5]),
} as const satisfies Record<string, Box>;

/** The right leg swings about the z axis through the hip. At angle 0 it hangs straight down; forward is positive. */
export const LEG = {
  hip: vector(0, 3.9, 0.8),
  /** From the hip to the sole. */
  length: 3.88,
  /** In the leg's frame, which has its origin at the hip. */
  shin: spanning([-1.1, -0.5], [-3, 0], [-0.33, 0.33]),
  restAngle: -0.65,
  fullAngle: 1.1,
} as const;

/** The hand that holds a kicker rests on the felt behind it. Given in the frame of the hand's own pose. */
export const HAND: Box = spanning([-7.5, -3], [0, 3.6], [-3, 2.4]);

export const FEET = ['all-round', 'hard', 'lob'] as const;
export type Foot = (typeof FEET)[number];

const FOOT = { width: 1.3, height: 0.9, heel: -0.9, flat: 0.08 } as const;
const ACROSS = [-1, -0.9, -0.75, -0.6, -0.45, -0.3, -0.12, 0.12, 0.3, 0.45, 0.6, 0.75, 0.9, 1];

/** A wedge whose striking face leans back by `lean` and is rounded from side to side. */
function footOutline(lean: number): Vector[] {
  const radius = FOOT.width / 2;
  return ACROSS.flatMap((across) => {
    const z = across * radius;
    const toe = radius * (Math.sqrt(1 - across ** 2) - 1);
    return [0, FOOT.height].flatMap((height) => {
      const front = toe - height * Math.tan(lean);
      const y = height - LEG.length;
      return Math.abs(across) === 1
        ? [vector(front, y, z), vector(Math.min(front - 0.1, FOOT.heel), y, z)]
        : [vector(front, y, z)];
    });
  });
}

/** Each foot is the convex hull of these points, in the leg's frame. */
export const FOOT_OUTLINES: Record<Foot, readonly Vector[]> = {
  'all-round': footOutline(0.5),
  hard: footOutline(0.3),
  lob: footOutline(0.75),
};

/** The keeper holds his arms up. He dives by tipping sideways about his rod. */
export const KEEPER = {
  body: spanning([-0.35, 0.35], [0.05, 5.6], [-1.1, 1.1]),
  /** The rod meets his back at this height. */
  rodHeight: 1.15,
  rodRadius: 0.12,
  /** The rod swivels in its mount behind the net, this far from the centre spot. */
  mountDistance: HALF_LENGTH + GOAL.depth + 0.6,
} as const;
