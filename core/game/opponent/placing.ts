import type { Turn } from '../rules/turn.ts';
import { BALL_INRADIUS } from '../table/ball.ts';
import { CENTRE_SPOT, GOAL, goalCentre, HALF_LENGTH, otherEnd, PITCH } from '../table/dimensions.ts';
import { MATERIALS } from '../table/materials.ts';
import { depthInArea, onPitch } from '../table/pitch.ts';
import { footSpeed, powerFor } from '../table/power.ts';
import { distance, headingTo, type Pose, type Spot, stepFrom, wrapAngle } from '../table/space.ts';
import type { Stance } from '../table/stance.ts';
import { blowOf, strike } from '../table/strike.ts';
import type { Trial } from '../table/trial.ts';
import { GRAVITY } from '../table/world.ts';
import { departureOf } from './flight.ts';
import type { Stroke } from './plan-types.ts';
import { worthOfHaving, worthOfRest } from './position-worth.ts';
import { obstacles } from './sight.ts';
import type { RatedStroke, Trials } from './trials.ts';

const LENGTHS = [7, 10, 14, 19, 25, 31] as const;
const BEARINGS = 24;
/** He aims to leave the ball this many centimetres from any line that decides the kick. */
const LINE_MARGIN = 3;
const SHORTLIST = 10;
/** He allows for the ball running this many times as far as he meant. */
const OVERRUN = 1.15;
/** He never plays the ball towards his own goal from this near. */
const DANGER = 25;

const liesOnSquare = ({ position }: Pose): boolean => position.y < BALL_INRADIUS + 0.04;

/** By rule of thumb, the chance of keeping the colour over a length. */
const chanceOfKeeping = (ball: Pose, length: number): number => 0.88 - (liesOnSquare(ball) ? 0.004 : 0.011) * length;

/** Whether a restart that stops there has gone far enough (R6, R18, T4). */
function farEnough({ at, mustLeave, mustRoll, end }: Turn, spot: Spot, margin: number): boolean {
  if (mustRoll > 0) return distance(at, spot) > mustRoll + margin;
  if (mustLeave === 'centre-circle') return distance(spot, CENTRE_SPOT) > PITCH.circleRadius + margin;
  return !mustLeave || depthInArea(otherEnd(end), spot) < -margin;
}

interface Target {
  readonly aim: number;
  readonly length: number;
  readonly worth: number;
}

/** The places that he could slide the ball to, past wall and keeper, best first. */
function targets({ request: { turn, layout }, random }: Trials): Target[] {
  const { end } = turn;
  const inTheWay = obstacles(layout, turn);
  const ownGoal = goalCentre(otherEnd(end));
  const toGoal = headingTo(turn.at, goalCentre(end));
  const found = LENGTHS.flatMap((usual) =>
    Array.from({ length: BEARINGS }, (_, index) => {
      // The bearings lie close together towards the goal, and further apart away from it.
      const share = (2 * (index + random.next())) / BEARINGS - 1;
      const bearing = Math.PI * share * Math.abs(share);
      const length = usual * random.between(0.85, 1.15);
      const spot = stepFrom(turn.at, toGoal + bearing, length);
      const blocked = inTheWay.some(
        ({ from, to, near }) =>
          length > near - 2 && Math.abs(wrapAngle(bearing - (from + to) / 2)) < (to - from) / 2 + 0.05,
      );
      const overrun = stepFrom(turn.at, toGoal + bearing, length * OVERRUN);
      const fromOwnGoal = distance(turn.at, ownGoal);
      const goesBack = distance(overrun, ownGoal) < Math.min(DANGER, fromOwnGoal) || -end * overrun.x > HALF_LENGTH;
      const risk = goesBack ? 1 : blocked && fromOwnGoal < GOAL.width ? 0.5 : 0;
      const inPlay = distance(spot, onPitch(spot, LINE_MARGIN)) === 0;
      const keeping =
        blocked || !inPlay || !farEnough(turn, spot, LINE_MARGIN) ? 0 : chanceOfKeeping(layout.ball, length);
      const kept = (worthOfRest(spot, end, true) + worthOfRest(overrun, end, true)) / 2;
      const worth = risk > 0 ? -risk : keeping * kept + (1 - keeping) * -worthOfHaving(spot, otherEnd(end));
      return { aim: toGoal + bearing, length, worth };
    }),
  );
  return found.sort((a, b) => b.worth - a.worth);
}

/** The stroke that slides a ball so far from that stance. */
export function slide(ball: Pose, stance: Stance, length: number): Stroke {
  const speed = Math.sqrt(2 * MATERIALS.felt.friction * GRAVITY * length);
  const gain = departureOf(strike(ball.rotation, blowOf(ball, stance, 1))).ahead / footSpeed(1);
  return { ...stance, power: powerFor(speed / gain) };
}

function toCandidate({ aim, length, worth }: Target, { request: { layout }, skill, random }: Trials): RatedStroke {
  const { foot, gaps } = skill.placing;
  const gap = Math.round(10 * random.between(...gaps)) / 10;
  return { stroke: slide(layout.ball, { aim, gap, offset: 0, foot }, length), worth };
}

/** The most promising placing kicks, as yet untried. */
export const placingsInSight = (trials: Trials): RatedStroke[] =>
  targets(trials)
    .slice(0, SHORTLIST)
    .map((target) => toCandidate(target, trials));

function worthOfOutcome({ events, ball }: Trial, { request }: Trials): number {
  const { end } = request.turn;
  if (events.some((event) => event.type === 'crossed' && event.line === 'goal' && event.end !== end)) return -1;
  const rest = events.find((event) => event.type === 'rest');
  if (!rest || !farEnough(request.turn, rest.at, 1)) return -worthOfHaving(ball.position, otherEnd(end));
  return worthOfRest(rest.at, end, rest.colour === request.colour && !rest.stuck);
}

/** Spends trial kicks only if the ball lies on a triangle or in his own goalmouth. From a square it slides well. */
export function bestPlacing(trials: Trials, candidates: readonly RatedStroke[]): RatedStroke {
  const { layout, turn } = trials.request;
  const isPlain = liesOnSquare(layout.ball) && distance(turn.at, goalCentre(otherEnd(turn.end))) > GOAL.width;
  return trials.choose(candidates, isPlain ? 0 : trials.left, ({ stroke }) =>
    worthOfOutcome(trials.attempt(stroke), trials),
  );
}
