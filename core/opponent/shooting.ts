import { BALL_INRADIUS } from '../table/ball.ts';
import { GOAL, goalCentre } from '../table/dimensions.ts';
import type { Foot } from '../table/figures.ts';
import { footSpeed, powerFor } from '../table/power.ts';
import { clamp, distance, headingTo } from '../table/space.ts';
import type { Enough } from '../table/trial.ts';
import { GRAVITY } from '../table/world.ts';
import { otherSide } from '../vocabulary.ts';
import { aimError } from './hand-noise.ts';
import { launchOf } from './launch.ts';
import type { Option, Rehearsal } from './rehearsal.ts';
import { type Arc, goalMouth, type Obstacle, obstacles, openings } from './sight.ts';

interface Technique {
  readonly foot: Foot;
  readonly gap: number;
  /** The height at which it is meant to cross the line. Below 0 it bounces first; null is as hard as he dares. */
  readonly arrival: number | null;
}

const DRIVE: Technique = { foot: 'hard', gap: 0.3, arrival: null };

const TECHNIQUES: readonly Technique[] = [
  DRIVE,
  { foot: 'hard', gap: 1.1, arrival: 4 },
  { foot: 'all-round', gap: 0.8, arrival: 3.6 },
  { foot: 'all-round', gap: 1.4, arrival: 3.4 },
  { foot: 'all-round', gap: 2, arrival: 3 },
  { foot: 'lob', gap: 2.1, arrival: 2.8 },
  { foot: 'lob', gap: 1.7, arrival: -2 },
];

/** Loft per centimetre of gap, and the share of speed per unit of power: how his tremor shows in the flight. */
const LOFT_PER_GAP = 0.24;
const SPEED_PER_POWER = Math.log(footSpeed(1) / footSpeed(0));
/** The share of its speed that a shot loses to the air, on average. */
const AIR_LOSS = 0.025;
const SHORTLIST = 3;

interface Shot extends Option {
  /** The chance that the keeper, who stands still in a trial, does not get to it. */
  readonly unsaved: number;
}

interface Flight {
  readonly power: number;
  readonly seconds: number;
  heightAt(distance: number): number;
  /** The chance of coming in neither too high nor too short. */
  readonly onTarget: number;
}

/** The chance that an error with this deviation stays within a margin either way. */
const chanceWithin = (margin: number, deviation: number): number => Math.tanh((0.85 * margin) / deviation);

function flightOf({ foot, gap, arrival }: Technique, range: number, { skill }: Rehearsal): Flight | null {
  const { loft, gain } = launchOf(foot, gap);
  if (arrival === null) {
    const seconds = range / (footSpeed(skill.shotPower) * gain);
    return { power: skill.shotPower, seconds, heightAt: () => BALL_INRADIUS, onTarget: 1 };
  }
  const drop = BALL_INRADIUS + range * Math.tan(loft) - arrival;
  if (drop <= 0) return null;
  const seconds = Math.sqrt((2 * drop) / GRAVITY);
  const power = powerFor(((1 + AIR_LOSS) * range) / (seconds * Math.cos(loft) * gain));
  if (power > skill.shotPower) return null;
  const error = Math.hypot(
    2 * drop * SPEED_PER_POWER * skill.tremor.power,
    LOFT_PER_GAP * skill.tremor.gap * (range - 2 * drop * Math.tan(loft)),
  );
  return {
    power,
    seconds,
    heightAt: (along) => BALL_INRADIUS + along * Math.tan(loft) - drop * (along / range) ** 2,
    onTarget: chanceWithin(GOAL.height / 2, error) * (arrival < 0 ? 0.6 : 1),
  };
}

/** A keeper gets to most of what gives him time. */
const chanceUnsaved = (seconds: number): number => clamp(1.1 - 5 * seconds, 0.15, 1);

const stops = (flight: Flight, { near, far, height }: Obstacle): boolean =>
  Math.min(flight.heightAt(near), flight.heightAt(far)) < height;

/** Every way through that he can see, judged by rule of thumb. */
function shotsInSight(rehearsal: Rehearsal): Shot[] {
  const { request, end, skill } = rehearsal;
  const { at, side } = request.turn;
  const range = distance(at, goalCentre(end));
  const inTheWay = obstacles(request.layout, otherSide(side), end).filter(({ near }) => near < range + GOAL.width);
  const mouth = goalMouth(at, end);
  const shotThrough = ({ from, to }: Arc, { foot, gap }: Technique, flight: Flight): Shot => {
    const unsaved = chanceUnsaved(flight.seconds);
    return {
      stroke: { aim: headingTo(at, goalCentre(end)) + (from + to) / 2, gap, offset: 0, foot, power: flight.power },
      worth: chanceWithin((to - from) / 2, aimError(skill.tremor, flight.power)) * flight.onTarget * unsaved,
      unsaved,
    };
  };
  return TECHNIQUES.flatMap((technique) => {
    const flight = flightOf(technique, range, rehearsal);
    if (!flight) return [];
    const open = openings(
      mouth,
      inTheWay.filter((obstacle) => stops(flight, obstacle)),
    );
    // With nothing open, he can still hope for a deflection just inside a post.
    const hopes = technique === DRIVE ? [mouth.from, mouth.to].map((post) => ({ from: post, to: post })) : [];
    return [...open, ...hopes].map((arc) => shotThrough(arc, technique, flight));
  });
}

const blockedOrSpent: Enough = (_ball, events) =>
  events.some(
    (event) => event.type === 'contact' && event.part !== 'foot' && event.side !== null && event.strength > 100,
  );

/** His best shot. He spends trial kicks only on shots that might be worth `wanted`. */
export function bestShot(rehearsal: Rehearsal, wanted: number): Option | null {
  // Between equal chances, such as the two corners at a penalty, nobody should be able to tell which he will take.
  const shots = rehearsal.random.shuffled(shotsInSight(rehearsal)).sort((a, b) => Math.round(50 * (b.worth - a.worth)));
  const shortlist = shots.slice(0, SHORTLIST);
  const promising = shortlist.some(({ worth }) => worth > wanted / 2);
  return rehearsal.choose(shortlist, promising ? Math.floor(rehearsal.left / 2) : 0, ({ stroke, unsaved }) => {
    const { events } = rehearsal.attempt(stroke, blockedOrSpent);
    return events.some((event) => event.type === 'crossed' && event.line === 'goal' && event.end === rehearsal.end)
      ? unsaved
      : 0;
  });
}
