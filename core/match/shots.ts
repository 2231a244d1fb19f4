import type { SlowMotion } from '../rules/settings.ts';
import { type End, GOAL, goalCentre } from '../table/dimensions.ts';
import { clamp, distance, type Spot, type Vector } from '../table/space.ts';

/** Roughly how fast a ball falls and the felt slows it, in cm/s². They only have to tell a shot from a placing kick. */
const FALL = 1000;
const FELT_DRAG = 400;

/** The real seconds that a shot takes to reach the goal, at the least. */
const SHOT_SECONDS: Readonly<Record<SlowMotion, number>> = { off: 0, light: 0.55, strong: 1.1 };
const SLOWEST_PACE = 0.06;
/** Slow motion goes on a little longer, to show the save or the net. */
const LINGER = 1.4;

/** How long a ball so struck takes to the goal of that end. Null if it is not bound there or too weak to arrive. */
export function secondsToGoal(from: Spot, velocity: Vector, end: End): number | null {
  const goal = goalCentre(end);
  const speed = Math.hypot(velocity.x, velocity.z);
  if (speed === 0) return null;
  const [toX, toZ] = [goal.x - from.x, goal.z - from.z];
  const ahead = (toX * velocity.x + toZ * velocity.z) / speed;
  const wide = Math.abs(toX * velocity.z - toZ * velocity.x) / speed;
  const inTheAir = (2 * speed * Math.max(0, velocity.y)) / FALL;
  const arrives = inTheAir + speed ** 2 / (2 * FELT_DRAG) >= distance(from, goal);
  return ahead > 0 && wide <= GOAL.width && arrives ? ahead / speed : null;
}

export interface SlowSpell {
  readonly pace: number;
  /** In table time. */
  readonly seconds: number;
}

export const slowSpell = (setting: SlowMotion, flight: number): SlowSpell => ({
  pace: flight >= SHOT_SECONDS[setting] ? 1 : clamp(flight / SHOT_SECONDS[setting], SLOWEST_PACE, 1),
  seconds: flight * LINGER,
});
