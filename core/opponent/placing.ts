import { depthInArea, onPitch } from '../rules/pitch.ts';
import type { Turn } from '../rules/terms.ts';
import { CENTRE_SPOT, type End, goalCentre, otherEnd, PITCH } from '../table/dimensions.ts';
import { MATERIALS } from '../table/materials.ts';
import { powerFor } from '../table/power.ts';
import { distance, headingTo, type Spot, stepFrom } from '../table/space.ts';
import type { Trial } from '../table/trial.ts';
import { GRAVITY } from '../table/world.ts';
import { otherSide } from '../vocabulary.ts';
import { launchOf } from './launch.ts';
import { worthOfHaving, worthOfRest } from './position-worth.ts';
import type { Option, Rehearsal } from './rehearsal.ts';
import { obstacles } from './sight.ts';

const LENGTHS = [6, 10, 15, 21, 28, 36] as const;
const BEARINGS = 24;
/** He aims to stay this far clear of a line that he must not cross, or must. */
const LINE_MARGIN = 3;
const SHORTLIST = 8;

/** By rule of thumb, the chance of keeping the colour over a length. */
const chanceOfKeeping = (length: number): number => 0.95 - 0.004 * length;

/** Whether a kick-off or goal kick that stops there has gone far enough (R6, R18). */
function farEnough({ restart }: Turn, end: End, spot: Spot, margin: number): boolean {
  if (restart === 'kick-off') return distance(spot, CENTRE_SPOT) > PITCH.circleRadius + margin;
  return restart !== 'goal-kick' || depthInArea(otherEnd(end), spot) < -margin;
}

interface Target {
  readonly aim: number;
  readonly length: number;
  readonly worth: number;
}

/** The places that he could slide the ball to, past wall and keeper, best first. */
function targets({ request, end, random }: Rehearsal): Target[] {
  const { turn, layout } = request;
  const inTheWay = obstacles(layout, otherSide(turn.side), end);
  const toGoal = headingTo(turn.at, goalCentre(end));
  const found = LENGTHS.flatMap((usual) =>
    Array.from({ length: BEARINGS }, (_, index) => {
      // Spread closely towards the goal and thinly away from it.
      const share = (2 * (index + random.next())) / BEARINGS - 1;
      const bearing = Math.PI * share * Math.abs(share);
      const length = usual * random.between(0.85, 1.15);
      const spot = stepFrom(turn.at, toGoal + bearing, length);
      const blocked = inTheWay.some(
        ({ from, to, near }) => length > near - 2 && bearing > from - 0.05 && bearing < to + 0.05,
      );
      const inPlay = distance(spot, onPitch(spot, LINE_MARGIN)) === 0;
      const keeping = blocked || !inPlay || !farEnough(turn, end, spot, LINE_MARGIN) ? 0 : chanceOfKeeping(length);
      const worth = keeping * worthOfRest(spot, end, true) + (1 - keeping) * -worthOfHaving(spot, otherEnd(end));
      return { aim: toGoal + bearing, length, worth };
    }),
  );
  return found.sort((a, b) => b.worth - a.worth);
}

function toOption({ aim, length, worth }: Target, { skill, random }: Rehearsal): Option {
  const { foot, gaps } = skill.placing;
  const gap = Math.round(10 * random.between(...gaps)) / 10;
  const speed = Math.sqrt(2 * MATERIALS.felt.friction * GRAVITY * length);
  return { stroke: { aim, gap, offset: 0, foot, power: powerFor(speed / launchOf(foot, gap).gain) }, worth };
}

/** The most promising placing kicks, as yet untried. */
export const placingsInSight = (rehearsal: Rehearsal): Option[] =>
  targets(rehearsal)
    .slice(0, SHORTLIST)
    .map((target) => toOption(target, rehearsal));

function worthOfOutcome({ events, ball }: Trial, { request, end }: Rehearsal): number {
  const rest = events.find((event) => event.type === 'rest');
  if (!rest || !farEnough(request.turn, end, rest.at, 1)) return -worthOfHaving(ball.position, otherEnd(end));
  return worthOfRest(rest.at, end, rest.colour === request.colour && !rest.stuck);
}

/** Spends the trial kicks that are left on finding the one that really keeps the colour from this lie. */
export const bestPlacing = (rehearsal: Rehearsal, options: readonly Option[]): Option | null =>
  rehearsal.choose(options, rehearsal.left, ({ stroke }) => worthOfOutcome(rehearsal.attempt(stroke), rehearsal));
