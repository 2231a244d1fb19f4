import { otherSide } from '../../vocabulary.ts';
import { departureOf, imagine, passingAt } from '../opponent/flight.ts';
import type { Stroke } from '../opponent/plan-types.ts';
import { type Obstacle, obstacles } from '../opponent/sight.ts';
import type { Turn } from '../rules/turn.ts';
import { BALL_INRADIUS } from '../table/ball.ts';
import { GOAL, goalCentre } from '../table/dimensions.ts';
import { FEET } from '../table/figures.ts';
import { SOFTEST_SHOT } from '../table/power.ts';
import { distance, headingTo, type Pose, wrapAngle } from '../table/space.ts';
import { MAX_GAP } from '../table/stance.ts';
import { blowOf, strike } from '../table/strike.ts';
import type { TableLayout } from '../table/table-types.ts';

/** In centimetres. A lob with this much room over the wall and under the bar need not be made any softer. */
const ROOM = 1.2;

const GAPS = Array.from({ length: 21 }, (_, step) => (MAX_GAP * step) / 20);
/** From the hardest down. */
const LOB_POWERS = Array.from({ length: 20 }, (_, step) => 0.78 - 0.02 * step);

/** `room` is the lesser of the ball's room over the wall and under the bar. It is negative if the ball goes over both. */
interface Lob extends Pick<Stroke, 'foot' | 'gap' | 'power'> {
  readonly room: number;
}

function roomOf(ball: Pose, stroke: Stroke, wall: Obstacle, range: number): number | null {
  const passings = imagine(departureOf(strike(ball.rotation, blowOf(ball, stroke, stroke.power))), range);
  const [atGoal, near, far] = [range, wall.near, wall.far].map((along) => passingAt(passings, along));
  if (!atGoal || !near || atGoal.bounces > 1) return null;
  const over = Math.min(near.height, (far ?? atGoal).height) - wall.height;
  return over > 0 ? Math.min(over, GOAL.height - BALL_INRADIUS - atGoal.height) : null;
}

/** The search takes a few milliseconds and is asked for in every frame, so its last result is kept. */
let last: { readonly key: string; readonly lobs: readonly Lob[] } | undefined;

/** Every lob that clears the wall, from the hardest down. */
function lobsOver(wall: Obstacle, { at, end }: Turn, ball: Pose): readonly Lob[] {
  const key = JSON.stringify([ball, end, [wall.near, wall.far, wall.height].map(Math.round)]);
  if (last?.key === key) return last.lobs;
  const [aim, range] = [headingTo(at, goalCentre(end)), distance(at, goalCentre(end))];
  const rounded = { ...wall, near: Math.round(wall.near), far: Math.round(wall.far) };
  const lobs = LOB_POWERS.flatMap((power) =>
    FEET.flatMap((foot) =>
      GAPS.flatMap((gap) => {
        const room = roomOf(ball, { aim, foot, gap, power, offset: 0 }, rounded, range);
        return room === null ? [] : [{ foot, gap, power, room }];
      }),
    ),
  );
  last = { key, lobs };
  return lobs;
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
export function beginnersStroke(turn: Turn, layout: TableLayout, aim: number, wanted: number): Stroke {
  const power = turn.mustShoot && wanted > 0 ? Math.max(wanted, SOFTEST_SHOT) : wanted;
  const flat: Stroke = { aim, power, foot: 'hard', gap: 0, offset: 0 };
  const wall = power < SOFTEST_SHOT ? undefined : wallInTheWay(turn, layout, aim);
  if (!wall) return flat;
  const lobs = lobsOver(wall, turn, layout.ball).filter((lob) => lob.power <= power + 0.001);
  const hardest = lobs.find(({ room }) => room >= ROOM)?.power;
  const [best] = lobs.filter((lob) => lob.power === (hardest ?? lob.power)).sort((a, b) => b.room - a.room);
  return best ? { ...flat, foot: best.foot, gap: best.gap, power: best.power } : flat;
}
