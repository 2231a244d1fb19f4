import { postsSeenFrom } from '../opponent/sight.ts';
import type { Turn } from '../rules/turn.ts';
import { goalCentre } from '../table/dimensions.ts';
import { SOFTEST_SHOT } from '../table/power.ts';
import { clamp, headingTo, type Pose, wrapAngle } from '../table/space.ts';
import type { Stance } from '../table/stance.ts';
import { blowOf, strike } from '../table/strike.ts';
import { secondsToGoal } from './shots.ts';

/** In radians: the most by which the steadiest foot turns a shot. */
const LONGEST_TURN = 0.1;
/** It aims this many centimetres further inside the post than the ball needs. */
const MARGIN = 0.4;

/**
 * The aim of a steadier foot. Nobody knows where the player meant to aim, but he did not mean to miss, so a shot that
 * would pass just outside a post is turned inside it. A curled shot is meant to start outside, and stays as it is.
 */
export function steadiedAim(turn: Turn, ball: Pose, stance: Stance, power: number, steadiness: number): number {
  if (steadiness === 0 || !turn.mayScore || power < SOFTEST_SHOT) return stance.aim;
  const blow = blowOf(ball, stance, power);
  const { velocity } = strike(ball.rotation, blow);
  if (Math.abs(blow.spin) > 0.2 || secondsToGoal(turn.at, velocity, turn.end) === null) return stance.aim;
  const [left, right] = postsSeenFrom(turn.at, turn.end);
  const [from, to] = [left.inside + MARGIN / left.distance, right.inside - MARGIN / right.distance];
  const bearing = wrapAngle(Math.atan2(velocity.z, velocity.x) - headingTo(turn.at, goalCentre(turn.end)));
  const wanted = from < to ? clamp(bearing, from, to) : (from + to) / 2;
  return stance.aim + clamp(wanted - bearing, -steadiness * LONGEST_TURN, steadiness * LONGEST_TURN);
}
