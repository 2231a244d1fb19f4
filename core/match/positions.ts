import { depthInArea, onPitch } from '../rules/pitch.ts';
import type { Turn } from '../rules/terms.ts';
import { wallDistance, wallFoul } from '../rules/walls.ts';
import { BALL_RADIUS } from '../table/ball.ts';
import { type End, GOAL, GOAL_AREA, goalCentre, HALF_LENGTH } from '../table/dimensions.ts';
import { headingTo, type Spot, stepFrom } from '../table/space.ts';
import { distanceToWall, type Wall } from '../table/stance.ts';

/** A helped wall keeps this far from the ball even where R12 would let it closer, to leave the kicker room. */
const ELBOW_ROOM = 3;
/** Beside the line from the ball to the keeper, a standing wall covers half of the goal and lets the rest be seen. */
const BESIDE_THE_LINE = 3.2;
const SEARCH = { stride: 0.25, reach: 45 } as const;

/** At the goal of that end, or in front of it where the angle is too tight to score. */
export function openingAim(ball: Spot, end: End): number {
  const tight = HALF_LENGTH - end * ball.x < GOAL_AREA.depth && Math.abs(ball.z) > 2 * GOAL.width;
  return headingTo(ball, tight ? { x: end * (HALF_LENGTH - 2 * GOAL_AREA.depth), z: 0 } : goalCentre(end));
}

export const wallFacingBall = (ball: Spot, at: Spot, lying: boolean): Wall => ({
  kind: 'wall',
  at: onPitch(at),
  facing: headingTo(at, ball),
  lying,
  held: false,
});

const isSafe = (turn: Turn, end: End, wall: Wall): boolean =>
  wallFoul(turn, end, wall) === null && distanceToWall(turn.at, wall) > ELBOW_ROOM + BALL_RADIUS;

/** The first wall along a path that gives no foul away. */
function firstSafe(turn: Turn, end: End, wallAt: (along: number) => Wall): Wall | null {
  for (let along = 0; along <= SEARCH.reach; along += SEARCH.stride) {
    const wall = wallAt(along);
    if (isSafe(turn, end, wall)) return wall;
  }
  return null;
}

/** As near the ball as the rules allow, covering the near half of the goal. Null where there is no such place. */
export function openingWall(turn: Turn, end: End): Wall | null {
  if (wallDistance(turn, end) === null) return null;
  const heading = headingTo(turn.at, goalCentre(end));
  const nearSide = end * (turn.at.z < 0 ? -1 : 1);
  const wallAt = (along: number): Wall =>
    wallFacingBall(turn.at, stepFrom(turn.at, heading, along, nearSide * BESIDE_THE_LINE), false);
  return firstSafe(turn, end, wallAt);
}

/** The wall moved out of the area and away from the ball, just far enough to be legal. */
export function nearestLegalWall(turn: Turn, end: End, wanted: Wall): Wall | null {
  const backOfNet = { x: end * (HALF_LENGTH + GOAL.depth), z: 0 };
  const heading = headingTo(depthInArea(end, wanted.at) > 0 ? backOfNet : turn.at, wanted.at);
  return firstSafe(turn, end, (along) => ({ ...wanted, at: onPitch(stepFrom(wanted.at, heading, along)) }));
}
