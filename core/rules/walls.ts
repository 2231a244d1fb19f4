import { BALL_RADIUS } from '../table/ball.ts';
import { type End, FIGURE_HEIGHT } from '../table/dimensions.ts';
import { type Spot, stepFrom } from '../table/space.ts';
import { distanceToWall, figurePose, type Placement, type Wall } from '../table/stance.ts';
import type { FoulKind } from '../vocabulary.ts';
import { ballInArea, depthInArea } from './pitch.ts';
import type { Turn } from './terms.ts';

/** Two figures (R11), and three at a free kick (R22). */
export const WALL_DISTANCE = 2 * FIGURE_HEIGHT;
export const FREE_KICK_DISTANCE = 3 * FIGURE_HEIGHT;

/** A figure this close to the penalty-area line has its base on it (R12). */
const ON_THE_LINE = 1.5;

/** From the ball's edge to a legal wall, for the side that defends `end`. Null when no wall is allowed (R13). */
export function wallDistance(turn: Turn, end: End): number | null {
  if (ballInArea(end, turn.at)) return null;
  return turn.restart === 'free-kick' ? FREE_KICK_DISTANCE : WALL_DISTANCE;
}

/** A kicker who stands at the other side's ball is in the way just as a wall is. */
export function asWall(placement: Placement): Wall | null {
  if (placement.kind !== 'at-ball') return placement.kind === 'wall' ? placement : null;
  const { x, z } = figurePose(placement).position;
  return { kind: 'wall', at: { x, z }, facing: placement.aim, lying: false, held: placement.held };
}

/** A standing figure's middle, or a lying one's head and feet. */
const extremes = ({ at, facing, lying }: Wall): Spot[] =>
  lying ? [-1, 1].map((way) => stepFrom(at, facing, 0, (way * FIGURE_HEIGHT) / 2)) : [at];

export type WallFoul = Extract<FoulKind, 'kicker-in-area' | 'wall-not-allowed' | 'wall-too-near'>;

/** What is wrong with the wall of the side that defends `end`, if anything. */
export function wallFoul(turn: Turn, end: End, wall: Wall): WallFoul | null {
  const depths = extremes(wall).map((spot) => depthInArea(end, spot));
  if (depths.some((depth) => depth > ON_THE_LINE)) return 'kicker-in-area';
  const legal = wallDistance(turn, end);
  if (legal === null) return 'wall-not-allowed';
  if (depths.every((depth) => depth >= -ON_THE_LINE)) return null;
  return distanceToWall(turn.at, wall) - BALL_RADIUS < legal ? 'wall-too-near' : null;
}
