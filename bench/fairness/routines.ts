import { hasDemands } from '../../core/game/match/demands.ts';
import { slide } from '../../core/game/opponent/placing.ts';
import type { Plan, PlanRequest, Stroke } from '../../core/game/opponent/plan-types.ts';
import { plan } from '../../core/game/opponent/planner.ts';
import type { RuleSetId } from '../../core/game/rules/rule-sets.ts';
import { HALF_LENGTH } from '../../core/game/table/dimensions.ts';
import { FEET } from '../../core/game/table/figures.ts';
import { distance, headingTo, type Spot, stepFrom } from '../../core/game/table/space.ts';
import { MAX_GAP, MAX_OFFSET } from '../../core/game/table/stance.ts';
import { createRandom, type Random } from '../../core/random.ts';
import { below, type Measurement, sum } from '../measurement.ts';
import { playDuel } from './duel.ts';
import { createPerson, PERSON } from './person.ts';
import { breathe, type ControllerMaker, computer, lead, playSeries, record, type Series, wins } from './series.ts';

/** A shot that is always played from the same spot, here for an attack on +x. Only its aim adapts to the defence. */
interface Routine extends Omit<Stroke, 'aim'> {
  readonly spot: Spot;
}

/** The player shoots once the ball is within this many centimetres of his spot. */
const NEAR_ENOUGH = 5;
/** A longer slide could hit a legal wall. */
const LONGEST_SLIDE = 14;

function follow({ spot }: Routine, request: PlanRequest): Plan {
  const { turn, layout } = request;
  const target = { x: spot.x * turn.end, z: spot.z * turn.end };
  const way = distance(turn.at, target);
  const shoots = way < NEAR_ENOUGH || turn.mustShoot !== null || turn.restart === 'penalty' || request.lastChance;
  if (shoots || hasDemands(turn)) return plan({ ...request, lastChance: shoots });
  const stance = { aim: headingTo(turn.at, target), gap: 0, offset: 0, foot: 'hard' } as const;
  if (way < LONGEST_SLIDE) return { intent: 'placing', stroke: slide(layout.ball, stance, way), trialKicks: 0 };
  // From further away he plays the planner's placing kick. If that is a shot or could pass his spot, he slides straight on.
  const usual = plan({ ...request, skill: { ...PERSON, shots: { ...PERSON.shots, powers: [0] } } });
  const overshoots = turn.at.x * turn.end > spot.x - 2 * LONGEST_SLIDE;
  return usual.intent === 'placing' && !overshoots
    ? usual
    : { intent: 'placing', stroke: slide(layout.ball, stance, LONGEST_SLIDE), trialKicks: 0 };
}

const playerOf =
  (routine: Routine): ControllerMaker =>
  (side, seed) =>
    createPerson(side, seed, {
      shots: { feet: [routine.foot], gaps: [routine.gap], offsets: [routine.offset], powers: [routine.power] },
      think: (request) => follow(routine, { ...request, skill: { ...request.skill, trialKicks: 0 } }),
    });

/** Distances from the goal. Each band is searched on its own, since a near spot is easier to score from but harder to reach. */
const BANDS = [
  [11, 17],
  [17, 24],
  [24, 33],
  [33, 45],
] as const;

/** How many routines of a band are left in each round, and how many shots each of them gets. */
const ROUNDS = [
  { routines: 100, shots: 8 },
  { routines: 20, shots: 24 },
  { routines: 5, shots: 64 },
] as const;
const TRIAL_MATCHES = 8;

function anyRoutine(random: Random, [near, far]: readonly [number, number]): Routine {
  return {
    spot: stepFrom({ x: HALF_LENGTH, z: 0 }, Math.PI + random.normal(0.3), random.between(near, far)),
    foot: random.shuffled(FEET)[0] ?? 'hard',
    gap: MAX_GAP * random.next() * random.next(),
    offset: random.next() < 0.6 ? 0 : random.between(-MAX_OFFSET, MAX_OFFSET),
    power: Math.min(1, random.between(0.45, 1.3)),
  };
}

async function bestOfBand(ruleSet: RuleSetId, band: readonly [number, number]): Promise<Routine | undefined> {
  const random = createRandom(band[0]);
  let field = Array.from({ length: ROUNDS[0].routines }, () => ({ routine: anyRoutine(random, band), goals: 0 }));
  for (const { routines, shots } of ROUNDS) {
    field = field.slice(0, routines);
    for (const entry of field) {
      const awards = Array.from({ length: shots }, () => ({
        at: stepFrom(entry.routine.spot, random.between(0, 7), random.between(0, NEAR_ENOUGH / 2)),
      }));
      const seed = random.integer(0, 2 ** 30);
      entry.goals += playDuel({
        ruleSet,
        seed,
        taker: playerOf(entry.routine),
        defender: computer('champion'),
        awards,
      });
      await breathe();
    }
    field.sort((a, b) => b.goals - a.goals);
  }
  return field[0]?.routine;
}

const describe = ({ spot, foot, gap, offset, power }: Routine): string =>
  `${(HALF_LENGTH - spot.x).toFixed(0)} cm out and ${spot.z.toFixed(0)} aside, ${foot} foot, gap ${gap.toFixed(1)}, offset ${offset.toFixed(1)}, power ${power.toFixed(2)}`;

/** The best routine of each band plays trial matches. The winner then plays the measured series, with other seeds. */
export async function bestRoutine(series: Series): Promise<Measurement[]> {
  const finalists: { routine: Routine; lead: number }[] = [];
  for (const band of BANDS) {
    const routine = await bestOfBand(series.ruleSet, band);
    if (!routine) continue;
    const trial = { ...series, matches: TRIAL_MATCHES, firstSeed: 1000 };
    finalists.push({ routine, lead: sum(await playSeries(playerOf(routine), computer('champion'), trial), lead) });
  }
  const { routine } = finalists.reduce((best, next) => (next.lead > best.lead ? next : best));
  const played = await playSeries(playerOf(routine), computer('champion'), series);
  const detail = `${record(played)}; ${describe(routine)}`;
  return [
    below('the best routine against champion, % of matches won', (100 * wins(played)) / played.length, 30, detail),
  ];
}
