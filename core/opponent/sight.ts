import { BALL_INRADIUS, BALL_RADIUS } from '../table/ball.ts';
import { type End, GOAL, goalCentre } from '../table/dimensions.ts';
import { KEEPER, KICKER } from '../table/figures.ts';
import { keeperPose } from '../table/keeping.ts';
import { type Box, boxCorners, distance, headingTo, type Pose, type Spot, toTable, wrapAngle } from '../table/space.ts';
import { figurePose } from '../table/stance.ts';
import type { Layout } from '../table/table-types.ts';
import type { Side } from '../vocabulary.ts';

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

/** The headings that take the ball between the posts. From too tight an angle, `from` is beyond `to`. */
export function goalMouth(ball: Spot, end: End): Arc {
  const edge = (way: number): number => {
    const post = { x: goalCentre(end).x, z: (way * end * GOAL.width) / 2 };
    return bearing(ball, end, post) - (way * HALF_BALL) / distance(ball, post);
  };
  return { from: edge(-1), to: edge(1) };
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

/** The keeper and the wall of the side that defends `end`. */
export function obstacles({ ball, kickers, keepers }: Layout, defender: Side, end: End): Obstacle[] {
  const keeper = obstacle(ball.position, end, keeperPose(end, keepers[defender]), [KEEPER.body]);
  const wall = kickers[defender];
  return wall.kind === 'lifted'
    ? [keeper]
    : [keeper, obstacle(ball.position, end, figurePose(wall), Object.values(KICKER))];
}

/** What is left of an arc once others are taken out of it. */
export const openings = (whole: Arc, blocked: readonly Arc[]): Arc[] =>
  blocked
    .reduce(
      (open, { from, to }) =>
        open.flatMap((arc) => [
          { from: arc.from, to: Math.min(arc.to, from) },
          { from: Math.max(arc.from, to), to: arc.to },
        ]),
      [whole],
    )
    .filter(({ from, to }) => to > from);
