import type { Turn } from '../rules/turn.ts';
import { BALL_INRADIUS, type Lie } from '../table/ball.ts';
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
import { aimError, speedError } from './hand-noise.ts';
import { layoutsOf, type Stroke } from './plan-types.ts';
import { PLACING_LENGTHS, readCurve, worthOfLosing, worthOfRest } from './position-worth.ts';
import { obstacles } from './sight.ts';
import type { RatedStroke, Trials } from './trials.ts';

const LENGTHS = [5, 7, 10, 14, 19, 25, 32] as const;
const BEARINGS = 24;
/** He aims to leave the ball this many centimetres beyond the line that a restart has to cross. */
const LINE_MARGIN = 2;
const SHORTLIST = 10;
/** He allows for the ball running this many times as far as he meant towards his own goal. */
const OVERRUN = 1.15;
/** The felt's part in the error of a slide's length, as a share of it. */
const FELT_ERROR = 0.1;
const USUAL_POWER = 0.35;
/** The stops that stand for a kick's scatter, in standard deviations of its length and of its aim. */
const SCATTER = [
  { along: 0, aside: 0 },
  { along: -1.1, aside: -1.1 },
  { along: -1.1, aside: 1.1 },
  { along: 1.1, aside: -1.1 },
  { along: 1.1, aside: 1.1 },
] as const;
/** How often he keeps the colour when the ball meets a figure. */
const FLUKE = 0.2;
/** He never plays the ball towards his own goal from this near. */
const DANGER = 25;

export const faceOf = ({ position }: Pose): Lie['face'] => (position.y < BALL_INRADIUS + 0.04 ? 'square' : 'triangle');

/** Whether the kick after this one will have to be a shot (H17, T3). Only rules that have T5 have T3. */
const shotFollows = ({ placingsLeft, setDown, mayScore }: Turn): boolean =>
  placingsLeft === 1 || (setDown !== null && !mayScore);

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
function targets({ request, skill: { tremor, worth }, random }: Trials): Target[] {
  const { turn, layout } = request;
  const { end } = turn;
  const inTheWay = layoutsOf(request).flatMap((seen) => obstacles(seen, turn));
  const ownGoal = goalCentre(otherEnd(end));
  const fromOwnGoal = distance(turn.at, ownGoal);
  const toGoal = headingTo(turn.at, goalCentre(end));
  const error = { along: Math.hypot(2 * speedError(tremor), FELT_ERROR), aside: aimError(tremor, USUAL_POWER) };
  const isBlocked = (bearing: number, length: number): boolean =>
    inTheWay.some(
      ({ from, to, near }) =>
        length > near - 1 && Math.abs(wrapAngle(bearing - (from + to) / 2)) < (to - from) / 2 + 0.03,
    );

  function worthOfStop(bearing: number, length: number, keeping: number): number {
    const spot = stepFrom(turn.at, toGoal + bearing, length);
    const lost = worthOfLosing(worth, spot, end);
    if (distance(spot, onPitch(spot)) > 0 || !farEnough(turn, spot, LINE_MARGIN)) return lost;
    const chance = isBlocked(bearing, length) ? FLUKE : keeping;
    return chance * worthOfRest(worth, spot, end, true, shotFollows(turn)) + (1 - chance) * lost;
  }

  function rate(bearing: number, length: number): number {
    const overrun = stepFrom(turn.at, toGoal + bearing, length * OVERRUN);
    if (distance(overrun, ownGoal) < Math.min(DANGER, fromOwnGoal) || -end * overrun.x > HALF_LENGTH) return -2;
    if (fromOwnGoal < GOAL.width && isBlocked(bearing, length)) return -1;
    const keeping = readCurve(PLACING_LENGTHS, worth.keeping[faceOf(layout.ball)], length);
    const total = SCATTER.reduce(
      (sum, { along, aside }) =>
        sum + worthOfStop(bearing + aside * error.aside, length * Math.exp(along * error.along), keeping),
      0,
    );
    return total / SCATTER.length;
  }

  const found = LENGTHS.flatMap((usual) =>
    Array.from({ length: BEARINGS }, (_, index) => {
      // The bearings lie close together towards the goal, and further apart away from it.
      const share = (2 * (index + random.next())) / BEARINGS - 1;
      const bearing = Math.PI * share * Math.abs(share);
      const length = usual * random.between(0.85, 1.15);
      return { aim: toGoal + bearing, length, worth: rate(bearing, length) };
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

function worthOfOutcome({ events, ball }: Trial, { request, skill: { worth } }: Trials): number {
  const { end } = request.turn;
  if (events.some((event) => event.type === 'crossed' && event.line === 'goal' && event.end !== end)) return -1;
  const rest = events.find((event) => event.type === 'rest');
  if (!rest || !farEnough(request.turn, rest.at, 1)) return worthOfLosing(worth, ball.position, end);
  return worthOfRest(worth, rest.at, end, rest.colour === request.colour && !rest.stuck, shotFollows(request.turn));
}

/** Spends trial kicks only if the ball lies on a triangle or in his own goalmouth. From a square it slides well. */
export function bestPlacing(trials: Trials, candidates: readonly RatedStroke[]): RatedStroke {
  const { layout, turn } = trials.request;
  const isPlain = faceOf(layout.ball) === 'square' && distance(turn.at, goalCentre(otherEnd(turn.end))) > GOAL.width;
  return trials.choose(candidates, isPlain ? 0 : trials.left, ({ stroke }) =>
    worthOfOutcome(trials.attempt(stroke), trials),
  );
}
