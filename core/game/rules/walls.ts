import type { FoulKind } from '../../vocabulary.ts';
import { BALL_RADIUS } from '../table/ball.ts';
import { type End, FIGURE_HEIGHT } from '../table/dimensions.ts';
import { depthInArea } from '../table/pitch.ts';
import { type Spot, stepFrom } from '../table/space.ts';
import { distanceToWall, figurePose, type Placement, type Wall } from '../table/stance.ts';
import type { Turn } from './turn.ts';

/** A figure this close to the penalty-area line has its base on it (R12). */
const ON_THE_LINE = 1.5;

/** The placement as a wall, or null if lifted. A kicker who stands at the other side's ball counts as a wall too. */
export function asWall(placement: Placement): Wall | null {
  if (placement.kind !== 'at-ball') return placement.kind === 'wall' ? placement : null;
  const { x, z } = figurePose(placement).position;
  return { kind: 'wall', at: { x, z }, facing: placement.aim, lying: false, held: placement.held };
}

/** A standing figure's middle, or a lying one's head and feet. */
const extremes = ({ at, facing, lying }: Wall): Spot[] =>
  lying ? [-1, 1].map((way) => stepFrom(at, facing, 0, (way * FIGURE_HEIGHT) / 2)) : [at];

export const standsInArea = (end: End, wall: Wall): boolean =>
  extremes(wall).some((spot) => depthInArea(end, spot) > ON_THE_LINE);

/** What is wrong with a wall against this turn's kick, if anything. */
export function wallFoul({ at, movedFrom, end, wallDistance }: Turn, wall: Wall): FoulKind | null {
  if (standsInArea(end, wall)) return 'kicker-in-area';
  if (wallDistance === null) return 'wall-not-allowed';
  if (extremes(wall).every((spot) => depthInArea(end, spot) >= -ON_THE_LINE)) return null;
  // The taker cannot make a wall illegal by setting the ball down nearer to it (T5).
  const room = Math.max(distanceToWall(at, wall), movedFrom ? distanceToWall(movedFrom, wall) : 0);
  return room - BALL_RADIUS < wallDistance ? 'wall-too-near' : null;
}
