import { BALL_INRADIUS } from '../table/ball.ts';
import { GOAL, goalCentre } from '../table/dimensions.ts';
import { FOOT_TRAITS } from '../table/figures.ts';
import { footSpeed } from '../table/power.ts';
import { clamp, distance, headingTo, wrapAngle } from '../table/space.ts';
import { MAX_OFFSET } from '../table/stance.ts';
import { blowOf, strike } from '../table/strike.ts';
import type { Enough } from '../table/trial.ts';
import { scatterOf } from '../table/variation.ts';
import { GRAVITY } from '../table/world.ts';
import { type Departure, departureOf, imagine, type Passing, passingAt } from './flight.ts';
import { aimError, speedError } from './hand-noise.ts';
import { layoutsOf, type PlanRequest, type Stroke } from './plan-types.ts';
import { readCurve, SHOT_RANGES } from './position-worth.ts';
import { type Arc, type Obstacle, obstacles, type Post, postsSeenFrom, without } from './sight.ts';
import type { Skill } from './skills.ts';
import type { RatedStroke, Trials } from './trials.ts';

/** Radians of loft per centimetre of gap. */
const LOFT_PER_GAP = 0.24;
/** What each bounce of a ball with corners adds to the errors in its heading and its height. */
const BOUNCE_ERROR = { aim: 0.02, height: 0.7 } as const;
/** The highest that the ball's centre can be as it passes under the bar. */
const UNDER_THE_BAR = GOAL.height - BALL_INRADIUS;
const SHORTLIST = 3;
/** An obstacle more than this many radians off the line to the goal is ignored. */
const WIDEST = 1;

interface Shot extends RatedStroke {
  /** What a goal in a trial counts for. The keeper stands still there, and the kick has no luck. */
  readonly unsaved: number;
}

/** The goal and the obstacles, as seen from the ball. */
interface Sight {
  readonly range: number;
  readonly posts: readonly [Post, Post];
  /** One list for each way in which the defence may stand at the strike. */
  readonly defences: readonly (readonly Obstacle[])[];
}

/** The chance that a normally distributed error stays within ±`margin`, and the chance that it stays below it. */
const chanceWithin = (margin: number, deviation: number): number => Math.tanh((0.85 * margin) / deviation);
const chanceBelow = (margin: number, deviation: number): number => (1 + chanceWithin(margin, deviation)) / 2;

/** The chance that the keeper misses a shot. It is higher for a fast one, and for one that curls. */
export const chanceUnsaved = ({ seconds, bearing }: Pick<Passing, 'seconds' | 'bearing'>): number =>
  Math.min(1, clamp(1.15 - 15 * seconds, 0.4, 1) + 2 * Math.abs(bearing));

/** One shot for each gap between the obstacles, with its chance by rule of thumb. `stroke` aims at the middle. */
function waysThrough(stroke: Stroke, departure: Departure, { range, posts, defences }: Sight, skill: Skill): Shot[] {
  const passings = imagine(departure, range + GOAL.width);
  const atGoal = passingAt(passings, range);
  const [left, right] = posts.map((post) => post.inside - (passingAt(passings, post.distance)?.bearing ?? Number.NaN));
  if (!atGoal || atGoal.height > GOAL.height || !(Number(right) > Number(left))) return [];
  const luck = scatterOf(stroke.power, stroke.offset / MAX_OFFSET, FOOT_TRAITS[stroke.foot].unsteadiness);
  const paceError = Math.hypot(speedError(skill.tremor), luck.speed);
  const loftError = Math.hypot(LOFT_PER_GAP * skill.tremor.gap, luck.rise);
  const heightError = ({ seconds, bounces }: Passing): number =>
    Math.hypot(
      GRAVITY * seconds ** 2 * paceError,
      departure.ahead * seconds * loftError,
      bounces * BOUNCE_ERROR.height,
    ) * (departure.up > 0 ? 1 : 0.2);
  const gaps = defences.flatMap((inTheWay) => {
    let open: Arc[] = [{ from: Number(left), to: Number(right) }];
    let clears = chanceBelow(UNDER_THE_BAR - atGoal.height, heightError(atGoal));
    for (const { from, to, near, far, height } of inTheWay) {
      const passing = passingAt(passings, near) ?? atGoal;
      const over = Math.min(passing.height, (passingAt(passings, far) ?? atGoal).height) - height;
      if (over > 0) clears *= chanceBelow(over, heightError(passing));
      else open = without(open, { from: from - passing.bearing, to: to - passing.bearing });
    }
    return open.map(({ from, to }) => ({ from, to, clears }));
  });
  const error = Math.hypot(
    aimError(skill.tremor, stroke.power),
    luck.aim,
    atGoal.bounces * BOUNCE_ERROR.aim,
    atGoal.bearing / 3,
  );
  const unsaved = chanceUnsaved(atGoal) * readCurve(SHOT_RANGES, skill.worth.scoring[stroke.foot], range);
  return gaps.map((gap) => {
    const aim = (gap.from + gap.to) / 2;
    const through = gaps.reduce(
      (sum, { from, to, clears }) => sum + clears * (chanceBelow(to - aim, error) - chanceBelow(from - aim, error)),
      0,
    );
    return { stroke: { ...stroke, aim: stroke.aim + aim }, worth: (unsaved * through) / defences.length, unsaved };
  });
}

/** Rates every shot that his repertoire of feet, lofts, spins and powers allows. */
export function shotsInSight(request: Pick<PlanRequest, 'turn' | 'layout' | 'expected' | 'skill'>): Shot[] {
  const { turn, layout, skill } = request;
  const { at, end } = turn;
  const [toGoal, range] = [headingTo(at, goalCentre(end)), distance(at, goalCentre(end))];
  const defences = layoutsOf(request).map((seen) =>
    obstacles(seen, turn).filter(
      ({ near, from, to }) => near < range + GOAL.width / 2 && from < WIDEST && to > -WIDEST,
    ),
  );
  const sight = { range, posts: postsSeenFrom(at, end), defences };
  const { feet, gaps, offsets, powers } = skill.shots;
  const stances = feet.flatMap((foot) =>
    gaps.flatMap((gap) => offsets.map((offset) => ({ aim: toGoal, foot, gap, offset }))),
  );
  return stances.flatMap((stance) => {
    const launch = strike(layout.ball.rotation, blowOf(layout.ball, stance, 1));
    const { ahead, up, sidespin } = departureOf(launch);
    const stray = wrapAngle(Math.atan2(launch.velocity.z, launch.velocity.x) - toGoal);
    return powers.flatMap((power) => {
      const share = footSpeed(power) / footSpeed(1);
      const farOver = (range * up) / ahead - (GRAVITY / 2) * (range / (ahead * share)) ** 2 > GOAL.height;
      if (farOver) return [];
      return waysThrough(
        { ...stance, aim: toGoal - skill.readsLie * stray, power },
        { ahead: ahead * share, up: up * share, sidespin: sidespin * share },
        sight,
        skill,
      );
    });
  });
}

/** The plain shot that he falls back on. */
export const drive = ({ shots: { feet, gaps, offsets, powers } }: Skill, aim: number): Stroke => ({
  aim,
  foot: feet[0],
  gap: gaps[0],
  offset: offsets[0],
  power: powers[0],
});

/** With nothing open, he can still drive the ball at a post and hope for a deflection. */
function hope({ request: { turn, skill }, random }: Trials): Shot {
  const aim =
    headingTo(turn.at, goalCentre(turn.end)) + postsSeenFrom(turn.at, turn.end)[random.next() < 0.5 ? 0 : 1].inside;
  return { stroke: drive(skill, aim), worth: 0.005, unsaved: 1 };
}

const blockedOrSpent: Enough = (_ball, events) =>
  events.some(
    (event) => event.type === 'contact' && event.part !== 'foot' && event.side !== null && event.strength > 100,
  );

/** His best shot. He spends trial kicks only on shots that might have the chance `wanted`. */
export function bestShot(trials: Trials, wanted: number): RatedStroke {
  const { request, random } = trials;
  const { at, end, mustShoot } = request.turn;
  // A slow ball that starts wide of the goal is no shot to the referee, wherever it would have curled.
  const counts = ({ stroke }: Shot): boolean =>
    !mustShoot ||
    Math.abs(wrapAngle(stroke.aim - headingTo(at, goalCentre(end)))) * distance(at, goalCentre(end)) < GOAL.width / 2;
  // A little noise keeps him unpredictable between nearly equal chances, such as the two corners of the goal.
  const shortlist = [hope(trials), ...shotsInSight(request).filter(counts)]
    .map((shot) => ({ ...shot, worth: shot.worth * random.between(0.9, 1.1) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, SHORTLIST);
  const promising = shortlist.some(({ worth }) => worth > 0.7 * wanted);
  return trials.choose(shortlist, promising ? Math.ceil(trials.left / 2) : 0, ({ stroke, unsaved }) => {
    const { events } = trials.attempt(stroke, blockedOrSpent);
    return events.some((event) => event.type === 'crossed' && event.line === 'goal' && event.end === end) ? unsaved : 0;
  });
}
