import { type End, goalCentre, HALF_LENGTH, otherEnd } from '../table/dimensions.ts';
import { inKeeperReach } from '../table/keeping.ts';
import { clamp, distance, type Spot } from '../table/space.ts';

/** The best place for the ball is `range` cm from the goal, and has this worth. Nearer, the keeper smothers it. */
const BEST = { worth: 0.3, range: 14 } as const;
/** The worth falls by a factor of e over these distances, further out and further in. */
const FALL = { out: 35, in: 20 } as const;

/** Roughly the chance of a goal for whoever has the next kick from there, attacking that end. */
export function worthOfHaving(ball: Spot, end: End): number {
  const range = distance(ball, goalCentre(end));
  const squareness = clamp((HALF_LENGTH - end * ball.x) / Math.max(range, 1), 0, 1);
  const beyond = range - BEST.range;
  return BEST.worth * Math.exp(beyond > 0 ? -beyond / FALL.out : beyond / FALL.in) * (0.15 + 0.85 * squareness ** 2);
}

/** The worth of a ball that stops there, to the side that attacks `end`. A keeper takes what he can reach. */
export function worthOfRest(ball: Spot, end: End, ownColour: boolean): number {
  const ours = inKeeperReach(otherEnd(end), ball) || (ownColour && !inKeeperReach(end, ball));
  return ours ? worthOfHaving(ball, end) : -worthOfHaving(ball, otherEnd(end));
}
