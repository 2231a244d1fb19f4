import type { Spot } from './space.ts';

/** An end of the pitch, as the sign of x there. */
export const ENDS = [-1, 1] as const;
export type End = (typeof ENDS)[number];

export const otherEnd = (end: End): End => (end === 1 ? -1 : 1);

/** Every marking is measured to the outer edge of its line, since a line belongs to the area it bounds. */
export const PITCH = { length: 106, width: 70, lineWidth: 0.2, cornerRadius: 3, circleRadius: 9.15 } as const;
export const HALF_LENGTH = PITCH.length / 2;
export const HALF_WIDTH = PITCH.width / 2;

export const PENALTY_AREA = { width: 41.5, depth: 16.5 } as const;
export const GOAL_AREA = { width: 19.5, depth: 5.5 } as const;
export const PENALTY_DISTANCE = 11;

/** The felt inside the rails. */
export const BOARD = { length: 125, width: 82, railHeight: 4, railThickness: 2 } as const;

/** Inside measures. The round posts and bar stand just behind the goal line, touching its outer edge. */
export const GOAL = { width: 8.5, height: 6, depth: 4, postRadius: 0.2 } as const;

export const FIGURE_HEIGHT = 7.8;

export const CENTRE_SPOT: Spot = { x: 0, z: 0 };
export const goalCentre = (end: End): Spot => ({ x: end * HALF_LENGTH, z: 0 });
export const penaltySpot = (end: End): Spot => ({ x: end * (HALF_LENGTH - PENALTY_DISTANCE), z: 0 });

/** One step of the table. It is fixed, so that frame rate never changes an outcome. */
export const STEPS_PER_SECOND = 240;
export const STEP_SECONDS = 1 / STEPS_PER_SECOND;
