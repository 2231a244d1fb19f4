import { otherSide } from '../../vocabulary.ts';
import type { Turn } from '../rules/turn.ts';
import { BALL_INRADIUS, BALL_RADIUS } from '../table/ball.ts';
import { type End, GOAL, goalCentre, otherEnd } from '../table/dimensions.ts';
import { KEEPER, KICKER } from '../table/figures.ts';
import { keeperPose } from '../table/keeping.ts';
import { type Box, boxCorners, distance, headingTo, type Pose, type Spot, toTable, wrapAngle } from '../table/space.ts';
import { figurePose } from '../table/stance.ts';
import type { TableLayout } from '../table/table-types.ts';

/** A range of headings, measured from the heading to the middle of the goal. */
export interface Arc {
  readonly from: number;
  readonly to: number;
}

/** Something in the way, as seen from the ball. Its arc allows for the ball's own width. */
export interface Obstacle extends Arc {
  readonly near: number;
  readonly far: number;
  readonly height: number;
}

const HALF_BALL = (BALL_INRADIUS + BALL_RADIUS) / 2;

const bearing = (ball: Spot, end: End, spot: Spot): number =>
  wrapAngle(headingTo(ball, spot) - headingTo(ball, goalCentre(end)));

/** A post as seen from the ball, with the heading that takes the ball just inside it. */
export interface Post {
  readonly inside: number;
  readonly distance: number;
}

/** The left post, then the right one. From too tight an angle, no straight line leads inside both. */
export function postsSeenFrom(ball: Spot, end: End): readonly [Post, Post] {
  const post = (way: number): Post => {
    const at = { x: goalCentre(end).x, z: (way * end * GOAL.width) / 2 };
    return { inside: bearing(ball, end, at) - (way * HALF_BALL) / distance(ball, at), distance: distance(ball, at) };
  };
  return [post(-1), post(1)];
}

function obstacle(ball: Spot, end: End, pose: Pose, boxes: readonly Box[]): Obstacle {
  const corners = boxes.flatMap(boxCorners).map((corner) => toTable(pose, corner));
  const middle = bearing(ball, end, pose.position);
  const bearings = corners.map((corner) => middle + wrapAngle(bearing(ball, end, corner) - middle));
  const distances = corners.map((corner) => distance(ball, corner));
  const near = Math.min(...distances);
  const margin = HALF_BALL / Math.max(near, HALF_BALL);
  return {
    from: Math.min(...bearings) - margin,
    to: Math.max(...bearings) + margin,
    near,
    far: Math.max(...distances),
    height: Math.max(...corners.map(({ y }) => y)) + HALF_BALL,
  };
}

/** Both keepers and the wall, as the taker sees them. */
export function obstacles({ ball, kickers, keepers }: TableLayout, { side, end }: Turn): Obstacle[] {
  const wall = kickers[otherSide(side)];
  return [
    obstacle(ball.position, end, keeperPose(end, keepers[otherSide(side)]), [KEEPER.body]),
    obstacle(ball.position, end, keeperPose(otherEnd(end), keepers[side]), [KEEPER.body]),
    ...(wall.kind === 'lifted' ? [] : [obstacle(ball.position, end, figurePose(wall), Object.values(KICKER))]),
  ];
}

/** What is left of some arcs once another is taken out of them. */
export const without = (open: readonly Arc[], { from, to }: Arc): Arc[] =>
  open
    .flatMap((arc) => [
      { from: arc.from, to: Math.min(arc.to, from) },
      { from: Math.max(arc.from, to), to: arc.to },
    ])
    .filter((arc) => arc.to > arc.from);
