import { FIGURE_HEIGHT, GOAL, HALF_LENGTH } from './dimensions.ts';
import { type Box, spanning, vector } from './space.ts';

/** A figure's own frame has x forward, y up and z to its right, with the origin on the felt below its middle. */

export const KICKER = {
  base: spanning([-1.7, 1.1], [0, 0.25], [-2.1, -0.8]),
  standingLeg: spanning([-0.4, 0.4], [0.25, 3.9], [-1.4, -0.8]),
  trunk: spanning([-0.55, 0.55], [3.5, 6.4], [-1.4, 1.4]),
  head: spanning([-0.5, 0.5], [6.4, FIGURE_HEIGHT], [-0.5, 0.5]),
} as const satisfies Record<string, Box>;

/** The right leg swings about the z axis through the hip. At angle 0 it hangs straight down; forward is positive. */
export const LEG = {
  hip: vector(0, 3.9, 0.8),
  /** From the hip to the sole, which just brushes through the pile of the felt. */
  length: 3.96,
  /** In the leg's frame, which has its origin at the hip. */
  shin: spanning([-1.4, -0.75], [-3, 0], [-0.33, 0.33]),
  restAngle: -0.7,
  fullAngle: 1.1,
} as const;

/** The hand that holds a kicker rests on the felt behind it. Given in the frame of the hand's own pose. */
export const HAND: Box = spanning([-7.5, -3], [0, 3.6], [-3, 2.4]);

export const FEET = ['all-round', 'hard', 'lob'] as const;
export type Foot = (typeof FEET)[number];

/** Every foot strikes with a round face of this radius, which starts at the toe and leans back. */
export const FOOT = { radius: 0.65, height: 0.9, heel: -1.5 } as const;

/** What tells the three kickers apart. */
interface FootTraits {
  /** How far its face leans back, in radians. */
  readonly lean: number;
  /** The share of the most sidespin that it can give. */
  readonly spin: number;
  /** What the error in aim is multiplied by. */
  readonly unsteadiness: number;
}

export const FOOT_TRAITS: Readonly<Record<Foot, FootTraits>> = {
  'all-round': { lean: 0.55, spin: 1, unsteadiness: 0.9 },
  hard: { lean: 0.32, spin: 0.6, unsteadiness: 1 },
  lob: { lean: 0.76, spin: 0.8, unsteadiness: 1 },
};

/** The keeper holds his arms up. He dives by tipping sideways about his rod. */
export const KEEPER = {
  body: spanning([-0.35, 0.35], [0.05, 5.6], [-1.25, 1.25]),
  /** The rod meets his back at this height. */
  rodHeight: 1.3,
  rodRadius: 0.12,
  /** The rod swivels in its mount behind the net, this far from the centre spot. */
  mountDistance: HALF_LENGTH + GOAL.depth + 0.6,
} as const;
