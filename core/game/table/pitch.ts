import { BALL_RADIUS } from './ball.ts';
import { type End, GOAL_AREA, HALF_LENGTH, HALF_WIDTH, PENALTY_AREA, PITCH } from './dimensions.ts';
import { clamp, type Spot } from './space.ts';

/** How far a spot lies inside the penalty area of that end, from its line. Outside it is negative. */
export function depthInArea(end: End, { x, z }: Spot): number {
  const behindFront = end * x - (HALF_LENGTH - PENALTY_AREA.depth);
  const withinSides = PENALTY_AREA.width / 2 - Math.abs(z);
  if (behindFront < 0 && withinSides < 0) return -Math.hypot(behindFront, withinSides);
  return Math.min(behindFront, withinSides);
}

/** A line belongs to its area (H4), so a ball that touches it is inside. */
export const ballInArea = (end: End, ball: Spot): boolean => depthInArea(end, ball) >= -BALL_RADIUS;

/** The nearest spot that lies at least `margin` inside the boundary. */
export const onPitch = ({ x, z }: Spot, margin = 0): Spot => ({
  x: clamp(x, margin - HALF_LENGTH, HALF_LENGTH - margin),
  z: clamp(z, margin - HALF_WIDTH, HALF_WIDTH - margin),
});

const flankOf = (spot: Spot): number => (spot.z < 0 ? -1 : 1);

export const kickInSpot = (out: Spot): Spot => ({ x: onPitch(out).x, z: flankOf(out) * HALF_WIDTH });

export const cornerSpot = (end: End, out: Spot): Spot => ({
  x: end * (HALF_LENGTH - PITCH.cornerRadius / 2),
  z: flankOf(out) * (HALF_WIDTH - PITCH.cornerRadius / 2),
});

/** The front corner of the goal area, on the side where the ball went out. */
export const goalKickSpot = (end: End, out: Spot): Spot => ({
  x: end * (HALF_LENGTH - GOAL_AREA.depth + BALL_RADIUS),
  z: flankOf(out) * (GOAL_AREA.width / 2 - BALL_RADIUS),
});
