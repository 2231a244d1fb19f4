import { slide } from '../../core/game/opponent/placing.ts';
import { plan } from '../../core/game/opponent/planner.ts';
import type { RuleSetId } from '../../core/game/rules/rule-sets.ts';
import { colourOnTop, restartPose } from '../../core/game/table/ball.ts';
import { CENTRE_SPOT, HALF_LENGTH, HALF_WIDTH, penaltySpot } from '../../core/game/table/dimensions.ts';
import { FEET, type Foot } from '../../core/game/table/figures.ts';
import { KEEPER_AT_HOME } from '../../core/game/table/keeping.ts';
import { cornerSpot } from '../../core/game/table/pitch.ts';
import type { Spot } from '../../core/game/table/space.ts';
import { LIFTED, type Stance } from '../../core/game/table/stance.ts';
import { TrialTable } from '../../core/game/table/trial.ts';
import { createRandom, type Random } from '../../core/random.ts';
import { bySide } from '../../core/vocabulary.ts';
import { seedsFrom } from '../cores.ts';
import { atLeast, type Measurement, percentTrue, sum, within } from '../measurement.ts';
import { playDuel, playKicks } from './duel.ts';
import { byMouse, createPerson, filtered, mindOf, mistimed, PERSON, personWith } from './person.ts';
import { breathe, type ControllerMaker, computer } from './series.ts';

export const anywhereInAttack = (random: Random): Spot => ({
  x: random.between(0, HALF_LENGTH - 1),
  z: random.between(-HALF_WIDTH, HALF_WIDTH),
});

interface Placing extends Pick<Stance, 'foot' | 'gap'> {
  readonly face: 'square' | 'triangle';
  readonly heading: number;
}

/** For the search: the same kick again and again on a scratch table. */
function colourKept({ face, heading, ...stance }: Placing, length: number, kicks: number, random: Random): number {
  const table = new TrialTable();
  const at = { x: 0, z: 0 };
  const ball = restartPose(at, 'white', { face, heading });
  const meant = slide(ball, { ...stance, aim: 0, offset: 0 }, length);
  const kept = Array.from({ length: kicks }).filter(() => {
    const { power, ...made } = mistimed(meant, random);
    const kickers = { home: { kind: 'at-ball', ...made, ball: at, held: false }, away: LIFTED } as const;
    const layout = { ball, homeEnd: -1, kickers, keepers: bySide(() => KEEPER_AT_HOME) } as const;
    return (
      colourOnTop(table.kick(layout, 'home', power, undefined, random.integer(0, 2 ** 30)).ball.rotation) === 'white'
    );
  });
  table.dispose();
  return (100 * kept.length) / kicks;
}

/** Says ready at once, with his wall off the pitch. */
const bystander: ControllerMaker = (side) => (match, events) => {
  if (!events.some(({ type }) => type === 'turn')) return;
  match.send(side, { type: 'lift' });
  match.send(side, { type: 'ready' });
};

function keptByMouse({ face, heading, ...stance }: Placing, length: number, kicks: number): number {
  const ball = restartPose(CENTRE_SPOT, 'white', { face, heading });
  const stroke = slide(ball, { ...stance, aim: 0, offset: 0 }, length);
  const taker = personWith({ think: () => ({ intent: 'placing', stroke, trialKicks: 0 }) });
  const awards = Array.from({ length: kicks }, () => ({ at: CENTRE_SPOT, ball }));
  const outcomes = playKicks({ ruleSet: 'amateur', seed: length, taker, defender: bystander, awards });
  return percentTrue(outcomes.map((outcome) => outcome === 'kept'));
}

/** Searches for the placing kick that keeps the colour best. That includes the ball's lie, which a taker may choose (rule T5). */
export async function placing(kicks: number): Promise<Measurement[]> {
  const random = createRandom(1);
  const lies = (['square', 'triangle'] as const).flatMap((face) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => ({ face, heading: (eighth * Math.PI) / 4 })),
  );
  const measurements: Measurement[] = [];
  for (const length of [5, 10, 15]) {
    const best = (ways: readonly Placing[], tries: number, count: number): Placing[] =>
      ways
        .map((way) => ({ way, kept: colourKept(way, length, tries, random) }))
        .sort((a, b) => b.kept - a.kept)
        .slice(0, count)
        .map(({ way }) => way);
    const ways = FEET.flatMap((foot) => [0, 0.6].flatMap((gap) => lies.map((lie) => ({ foot, gap, ...lie }))));
    for (const way of best(best(ways, 16, 10), 100, 1)) {
      const detail = `${kicks} kicks; ${way.foot} foot, gap ${way.gap}, on a ${way.face}`;
      measurements.push(
        within(
          `colour kept on the best placing kick of ${length} cm, %`,
          keptByMouse(way, length, kicks),
          [78, 92],
          detail,
        ),
      );
    }
    await breathe();
  }
  return measurements;
}

/** Takes penalties in sets of five, as in a shoot-out. */
export function penalties(ruleSet: RuleSetId, sets: number): Measurement[] {
  const awards = Array.from({ length: 5 }, () => ({ restart: 'penalty', at: penaltySpot(1) }) as const);
  const seeds = Array.from({ length: sets }, (_, seed) => seed);
  const goals = sum(seeds, (seed) =>
    playDuel({ ruleSet, seed, taker: createPerson, defender: computer('league'), awards }),
  );
  const taken = sets * awards.length;
  return [within('penalties scored against league, %', (100 * goals) / taken, [65, 85], `of ${taken}`)];
}

/** Has `champion` shoot straight at goal from corners, in pairs, since a defender who has seen three knows the shot. */
export function corners(ruleSet: RuleSetId, kicks: number): Measurement[] {
  const awards = [-1, 1].map((z) => ({ restart: 'corner', at: cornerSpot(1, { x: HALF_LENGTH, z }) }) as const);
  const taker = computer('champion', (request) => plan({ ...request, lastChance: true }));
  const goals = sum(seedsFrom(1, kicks / awards.length), (seed) =>
    playDuel({ ruleSet, seed, taker, defender: computer('champion'), awards }),
  );
  return [atLeast('champion, goals straight from corners that he shoots', goals, 1, `of ${kicks}`)];
}

/** The scripted player takes the same shots at one like him who reacts, and at one who keeps still after the strike. */
export function saves(ruleSet: RuleSetId, shots: number): Measurement[] {
  const random = createRandom(4);
  const awards = Array.from({ length: shots }, () => ({ at: anywhereInAttack(random) }));
  const taker = personWith({ think: (request) => plan({ ...request, lastChance: true }) });
  const [reacting = 0, still = 0] = [createPerson, byMouse(unmoved)].map((defender) => {
    const reached = playKicks({ ruleSet, seed: 1, taker, defender, awards }).filter(
      (outcome) => outcome === 'saved' || outcome === 'goal',
    );
    return percentTrue(reached.map((outcome) => outcome === 'saved'));
  });
  const detail = `${reacting.toFixed(0)}% against ${still.toFixed(0)}% of what reaches him, from ${shots} shots`;
  return [atLeast('saves of a defender who reacts, over one who does not', reacting / still, 2, detail)];
}

const unmoved: ControllerMaker = (side, seed) => {
  const mind = mindOf(side, seed);
  return (match, events) =>
    mind(
      filtered(match, () => match.view().phase !== 'rolling'),
      events,
    );
};

const shootingWith = (foot: Foot): ControllerMaker =>
  personWith({
    shots: { ...PERSON.shots, feet: [foot] },
    think: (request) => plan({ ...request, lastChance: true, skill: { ...request.skill, trialKicks: 0 } }),
  });

/** Each foot shoots against the same defences with the same luck. A position counts for the foot that scores most, unless two tie. */
export async function feet(ruleSet: RuleSetId, positions: number, shots: number): Promise<Measurement[]> {
  const random = createRandom(2);
  const results: number[][] = [];
  for (let seed = 0; seed < positions; seed++) {
    const at = anywhereInAttack(random);
    const awards = Array.from({ length: shots }, () => ({ at }));
    results.push(
      FEET.map((foot) => playDuel({ ruleSet, seed, taker: shootingWith(foot), defender: computer('league'), awards })),
    );
    await breathe();
  }
  return FEET.map((foot, index) => {
    const leads = results.map((goals) => (goals[index] ?? 0) - Math.max(...goals.toSpliced(index, 1)));
    const clear = leads.filter((lead) => lead >= shots / 10).length;
    const detail = `of ${positions}; by a tenth of the shots or more from ${clear}; ${sum(results, (goals) => goals[index] ?? 0)} goals from ${positions * shots} shots`;
    return atLeast(`the ${foot} foot is best, % of positions`, percentTrue(leads.map((lead) => lead > 0)), 15, detail);
  });
}
