import type { Turn } from '../rules/turn.ts';
import { wallFoul } from '../rules/walls.ts';
import { BALL_RADIUS } from '../table/ball.ts';
import { type End, GOAL, GOAL_AREA, goalCentre, HALF_LENGTH, HALF_WIDTH, PITCH } from '../table/dimensions.ts';
import { KEEPER_AT_HOME, type KeeperStance } from '../table/keeping.ts';
import { depthInArea, onPitch } from '../table/pitch.ts';
import { clamp, distance, headingTo, type Spot, stepFrom } from '../table/space.ts';
import { distanceToWall, type Wall } from '../table/stance.ts';

/** A wall that help places stays this far from the ball, even where R12 allows less, to leave the kicker room. */
const ELBOW_ROOM = 3;
/** This far beside the line from the ball to the goal's middle, a standing wall hides the near half of the goal. */
const BESIDE_THE_LINE = 1.7;
/** The keeper then stands this far into the other half. */
const KEEPER_ASIDE = 0.8;
const SEARCH = { stride: 0.25, reach: 45 } as const;

/** The aim that a turn starts with: at the goal, or in front of it where the angle is too tight to score. */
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

const isSafe = (turn: Turn, wall: Wall): boolean =>
  wallFoul(turn, wall) === null && distanceToWall(turn.at, wall) > ELBOW_ROOM + BALL_RADIUS;

/** The first wall along a path that gives no foul away. */
export function firstLegalWall(turn: Turn, wallAt: (along: number) => Wall): Wall | null {
  for (let along = 0; along <= SEARCH.reach; along += SEARCH.stride) {
    const wall = wallAt(along);
    if (isSafe(turn, wall)) return wall;
  }
  return null;
}

/** The wall that a turn starts with: as near as is legal, covering the goal's near half. Null if there is none. */
export function openingWall(turn: Turn): Wall | null {
  if (turn.wallDistance === null) return null;
  const heading = headingTo(turn.at, goalCentre(turn.end));
  const nearSide = turn.end * (turn.at.z < 0 ? -1 : 1);
  const wallAt = (along: number): Wall =>
    wallFacingBall(turn.at, stepFrom(turn.at, heading, along, nearSide * BESIDE_THE_LINE), false);
  return firstLegalWall(turn, wallAt);
}

/** The keeper's place as a turn starts: in the half of the goal that the opening wall leaves open. */
export function openingKeeper({ at, wallDistance }: Turn): KeeperStance {
  return { ...KEEPER_AT_HOME, slide: wallDistance === null ? 0 : at.z < 0 ? KEEPER_ASIDE : -KEEPER_ASIDE };
}

/** The place nearest to the wanted one at which the taker may set the ball down (T5). */
export function allowedPlace({ setDown, at, end }: Turn, wanted: Spot): Spot {
  if (setDown === 'goal-area') {
    const depth = clamp(HALF_LENGTH + end * wanted.x, BALL_RADIUS, GOAL_AREA.depth);
    return { x: -end * (HALF_LENGTH - depth), z: clamp(wanted.z, -GOAL_AREA.width / 2, GOAL_AREA.width / 2) };
  }
  if (setDown !== 'quadrant') return at;
  const [flag, inside] = [{ x: end * HALF_LENGTH, z: Math.sign(at.z) * HALF_WIDTH }, onPitch(wanted)];
  return distance(flag, inside) <= PITCH.cornerRadius
    ? inside
    : stepFrom(flag, headingTo(flag, inside), PITCH.cornerRadius);
}

/** The wall moved out of the area and away from the ball, just far enough to be legal. */
export function nearestLegalWall(turn: Turn, wanted: Wall): Wall | null {
  const backOfNet = { x: turn.end * (HALF_LENGTH + GOAL.depth), z: 0 };
  const heading = headingTo(depthInArea(turn.end, wanted.at) > 0 ? backOfNet : turn.at, wanted.at);
  return firstLegalWall(turn, (along) => ({ ...wanted, at: onPitch(stepFrom(wanted.at, heading, along)) }));
}
