import { clamp, rotate, turnToHeading, type Vector } from './space.ts';

/** How far ahead of the ball's centre the felt grips it, in cm. */
const GRIP_AHEAD = 0.75;
/** The sideways pull is never more than this many times the braking. */
const STRONGEST = 1.2;
/** Slower spin than this, in radians a second, is ignored. */
const SLOWEST_SPIN = 10;

/** The felt's sideways pull on a spinning ball, as a multiple of its braking. */
export const curlPull = (spin: number, speed: number): number =>
  clamp((spin * GRIP_AHEAD) / speed, -STRONGEST, STRONGEST);

/**
 * A braking ball leans on its leading corner, which catches in the felt. If the ball spins like a top, that corner
 * slips sideways and the felt pushes back. Rapier applies friction at the middle of a contact and so misses this.
 * Gives the velocity turned by that push, at the same speed, or null if there is no push.
 */
export function curl(before: Vector, after: Vector, spin: number): Vector | null {
  if (Math.abs(spin) < SLOWEST_SPIN) return null;
  const speed = Math.hypot(before.x, before.z);
  const braking = speed - Math.hypot(after.x, after.z);
  if (braking <= 0) return null;
  return rotate(turnToHeading((curlPull(spin, speed) * braking) / speed), after);
}
