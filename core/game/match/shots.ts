import type { KickKind } from '../rules/terms.ts';
import type { Turn } from '../rules/turn.ts';
import { type End, GOAL, goalCentre } from '../table/dimensions.ts';
import { distance, headingTo, length, type Spot, type Vector, wrapAngle } from '../table/space.ts';

/** Roughly how fast a ball falls and the felt slows it, in cm/s². They only have to tell a shot from a placing kick. */
const FALL = 1000;
const FELT_DRAG = 400;

/** In cm/s. A slower kick at goal counts as a `soft-shot`. */
const REAL_SHOT = 250;
/** A kick that could reach the goal and is off by less than this many radians counts as a soft shot. */
const WILD_ANGLE = 0.45;

/** How far a ball would go with this velocity. */
function carry({ x, y, z }: Vector): number {
  const speed = Math.hypot(x, z);
  return (2 * speed * Math.max(0, y)) / FALL + speed ** 2 / (2 * FELT_DRAG);
}

/** How long the ball takes to the goal of that end. Null if it is heading elsewhere or is too slow to arrive. */
export function secondsToGoal(from: Spot, velocity: Vector, end: End): number | null {
  const goal = goalCentre(end);
  const speed = Math.hypot(velocity.x, velocity.z);
  if (speed === 0) return null;
  const [toX, toZ] = [goal.x - from.x, goal.z - from.z];
  const ahead = (toX * velocity.x + toZ * velocity.z) / speed;
  const wide = Math.abs(toX * velocity.z - toZ * velocity.x) / speed;
  const arrives = carry(velocity) >= distance(from, goal);
  return ahead > 0 && wide <= GOAL.width && arrives ? ahead / speed : null;
}

export function kindOfKick({ at, end, mayScore }: Turn, velocity: Vector): KickKind {
  const speed = length(velocity);
  if (!mayScore) return 'placing';
  if (secondsToGoal(at, velocity, end) !== null) return speed >= REAL_SHOT ? 'shot' : 'soft-shot';
  const astray = Math.abs(wrapAngle(Math.atan2(velocity.z, velocity.x) - headingTo(at, goalCentre(end))));
  return carry(velocity) >= distance(at, goalCentre(end)) && astray < WILD_ANGLE ? 'soft-shot' : 'placing';
}
