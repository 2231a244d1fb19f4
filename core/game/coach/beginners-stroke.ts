import { otherSide } from '../../vocabulary.ts';
import { departureOf, imagine, passingAt } from '../opponent/flight.ts';
import type { Stroke } from '../opponent/plan-types.ts';
import { type Obstacle, obstacles } from '../opponent/sight.ts';
import type { Turn } from '../rules/turn.ts';
import { BALL_INRADIUS } from '../table/ball.ts';
import { GOAL, goalCentre } from '../table/dimensions.ts';
import { FEET } from '../table/figures.ts';
import { distance, headingTo, type Pose, wrapAngle } from '../table/space.ts';
import { MAX_GAP } from '../table/stance.ts';
import { blowOf, strike } from '../table/strike.ts';
import type { TableLayout } from '../table/table-types.ts';

/** A softer kick is a placing kick, which stays on the felt to keep its colour. */
export const SOFTEST_SHOT = 0.5;
const LOB_POWER = { least: 0.38, step: 0.02 } as const;
/** In centimetres. A lob with this much room over the wall and under the bar need not be made any softer. */
const ROOM = 1.2;

const GAPS = Array.from({ length: 21 }, (_, step) => (MAX_GAP * step) / 20);

/** The lesser of the ball's room over the wall and under the bar. It is negative for a ball that hits either. */
function roomOf(ball: Pose, stroke: Stroke, wall: Obstacle, range: number): number {
  const passings = imagine(departureOf(strike(ball.rotation, blowOf(ball, stroke, stroke.power))), range);
  const [atGoal, near, far] = [range, wall.near, wall.far].map((along) => passingAt(passings, along));
  if (!atGoal || !near || atGoal.bounces > 1) return -Infinity;
  const over = Math.min(near.height, (far ?? atGoal).height) - wall.height;
  return Math.min(over, GOAL.height - BALL_INRADIUS - atGoal.height);
}

/** The wall, if it stands in the way of a shot with that aim. */
function wallInTheWay(turn: Turn, layout: TableLayout, aim: number): Obstacle | undefined {
  const goal = goalCentre(turn.end);
  const [range, bearing] = [distance(turn.at, goal), wrapAngle(aim - headingTo(turn.at, goal))];
  const wall = layout.kickers[otherSide(turn.side)].kind === 'wall' ? obstacles(layout, turn).at(-1) : undefined;
  const isShot = turn.mayScore && Math.abs(bearing) < Math.atan2(GOAL.width, range);
  return isShot && wall && wall.near < range && bearing > wall.from && bearing < wall.to ? wall : undefined;
}

/**
 * The foot and loft for a beginner's aim and power. The kick is flat unless it is a shot at the wall. Then it is a lob,
 * made only as much softer as it takes to come down under the bar.
 */
export function beginnersStroke(turn: Turn, layout: TableLayout, aim: number, power: number): Stroke {
  const flat: Stroke = { aim, power, foot: 'hard', gap: 0, offset: 0 };
  const wall = power < SOFTEST_SHOT ? undefined : wallInTheWay(turn, layout, aim);
  if (!wall) return flat;
  const range = distance(turn.at, goalCentre(turn.end));
  let best = { stroke: flat, room: 0 };
  for (let eased = power; eased >= LOB_POWER.least && best.room < ROOM; eased -= LOB_POWER.step) {
    for (const stroke of FEET.flatMap((foot) => GAPS.map((gap) => ({ ...flat, foot, gap, power: eased })))) {
      const room = roomOf(layout.ball, stroke, wall, range);
      if (room > best.room) best = { stroke, room };
    }
  }
  return best.stroke;
}
