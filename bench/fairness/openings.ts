import type { MatchInput } from '../../core/game/match/input.ts';
import { createMatch } from '../../core/game/match/match.ts';
import type { OwnMatch } from '../../core/game/match/match-types.ts';
import { firstLegalWall, wallFacingBall } from '../../core/game/match/positions.ts';
import type { Stroke } from '../../core/game/opponent/plan-types.ts';
import { shotsInSight } from '../../core/game/opponent/shooting.ts';
import type { RuleSetId } from '../../core/game/rules/rule-sets.ts';
import type { Turn } from '../../core/game/rules/turn.ts';
import { goalCentre, HALF_LENGTH, STEPS_PER_SECOND } from '../../core/game/table/dimensions.ts';
import { FEET } from '../../core/game/table/figures.ts';
import { KEEPER_REACH } from '../../core/game/table/keeping.ts';
import { clamp, headingTo, length, type Spot, stepFrom, subtract, vector } from '../../core/game/table/space.ts';
import { MAX_GAP, MAX_OFFSET } from '../../core/game/table/stance.ts';
import type { TableLayout } from '../../core/game/table/table-types.ts';
import { type Enough, TrialTable } from '../../core/game/table/trial.ts';
import { createWorld } from '../../core/game/table/world.ts';
import { createRandom, type Random } from '../../core/random.ts';
import { atLeast, type Measurement } from '../measurement.ts';
import { anywhereInAttack } from './kicks.ts';
import { PERSON } from './person.ts';
import { breathe } from './series.ts';

/**
 * How many strokes are tried against one defence: first the `likely` ones that the planner suggests, then `blind` random
 * ones, then `changed` copies of the `nearest` misses.
 */
const TRIES = { likely: 30, blind: 300, changed: 900, nearest: 12 } as const;

function walls(turn: Turn): MatchInput[] {
  const across = [
    { z: -1.7, lying: false },
    { z: 0, lying: false },
    { z: 1.7, lying: false },
    { z: 0, lying: true },
  ];
  const legal = across.flatMap(({ z, lying }): MatchInput[] => {
    const heading = headingTo(turn.at, { x: HALF_LENGTH, z });
    const wall = firstLegalWall(turn, (along) => wallFacingBall(turn.at, stepFrom(turn.at, heading, along), lying));
    return wall ? [{ type: 'wall', ...wall.at, lying }] : [];
  });
  return legal.length > 0 ? legal : [{ type: 'lift' }];
}

/** The keeper's positions: on his line or as far out as he may come, in the ball's way or to either side of it, upright or lying across. */
function keepers({ at, keeperForward }: Turn): MatchInput[][] {
  return [0, Math.min(KEEPER_REACH, keeperForward)].flatMap((forward) => {
    const inLine = (at.z * forward) / (HALF_LENGTH - at.x);
    const postures = [
      [-1.5, 0],
      [0, 0],
      [1.5, 0],
      [-1.5, 1],
      [1.5, -1],
    ] as const;
    return postures.map(([aside, towards]): MatchInput[] => [
      { type: 'keeper', z: inLine + aside, forward },
      { type: 'dive', towards },
    ]);
  });
}

/** The table for each combination of wall and keeper. They are set through the defender's inputs, so each one is legal. */
function defences(match: OwnMatch, at: Spot): { turn: Turn; layout: TableLayout }[] {
  match.setUp({ side: 'home', at });
  const { turn } = match.view();
  if (!turn) return [];
  return walls(turn).flatMap((wall) =>
    keepers(turn).map((keeper) => {
      match.setUp({ side: 'home', at });
      for (const input of [wall, { type: 'let-go' } as const, ...keeper]) match.send('away', input);
      for (let step = 0; step < STEPS_PER_SECOND / 3; step++) match.step();
      return { turn, layout: match.layout() };
    }),
  );
}

const blindStroke = (at: Spot, random: Random): Stroke => ({
  aim: headingTo(at, goalCentre(1)) + random.normal(0.22),
  foot: random.shuffled(FEET)[0] ?? 'hard',
  gap: random.between(0, MAX_GAP),
  offset: MAX_OFFSET * random.integer(-1, 1),
  power: random.between(0.25, 0.7),
});

const changed = ({ aim, gap, power, ...rest }: Stroke, random: Random): Stroke => ({
  ...rest,
  aim: aim + random.normal(0.025),
  gap: clamp(gap + random.normal(0.12), 0, MAX_GAP),
  power: power + random.normal(0.012),
});

const NET = vector(HALF_LENGTH + 1, 2, 0);

/** Looks for a stroke that scores. `miss` returns 0 for a goal, and otherwise the ball's least distance from the net. */
function search(first: readonly Stroke[], at: Spot, miss: (stroke: Stroke) => number, random: Random): Stroke | null {
  const tried: { stroke: Stroke; by: number }[] = [];
  for (let count = 0; count < first.length + TRIES.blind + TRIES.changed; count++) {
    const near = count > first.length + TRIES.blind ? tried[random.integer(0, TRIES.nearest)] : undefined;
    const stroke = first[count] ?? (near ? changed(near.stroke, random) : blindStroke(at, random));
    const by = miss(stroke);
    if (by === 0) return stroke;
    tried.push({ stroke, by });
    tried.sort((a, b) => a.by - b.by);
  }
  return null;
}

const turnedBack: Enough = ({ velocity, position }) => velocity.x < -100 && position.x < HALF_LENGTH - 10;

/** A position is open if every one of its defences can be beaten by a stroke made without error or luck. */
export async function openings(ruleSet: RuleSetId, positions: number): Promise<Measurement[]> {
  const [random, table, world] = [createRandom(3), new TrialTable(), createWorld()];
  const match = createMatch({ world, seed: 1, settings: { ruleSet } });
  const shut: Spot[] = [];
  for (let position = 0; position < positions; position++) {
    const at = anywhereInAttack(random);
    const found: Stroke[] = [];
    const open = defences(match, at).every(({ turn, layout }) => {
      const miss = ({ power, ...stance }: Stroke): number => {
        const kickers = { ...layout.kickers, home: { kind: 'at-ball', ...stance, ball: at, held: false } } as const;
        const { events, path } = table.kick({ ...layout, kickers }, 'home', power, turnedBack);
        if (events.some((event) => event.type === 'crossed' && event.line === 'goal' && event.end === 1)) return 0;
        return Math.min(...path.map((point) => length(subtract(point, NET))));
      };
      if (found.some((stroke) => miss(stroke) === 0)) return true;
      const likely = shotsInSight({ turn, layout, skill: { ...PERSON, readsLie: 1 } }).sort(
        (a, b) => b.worth - a.worth,
      );
      const stroke = search(
        likely.slice(0, TRIES.likely).map((shot) => shot.stroke),
        at,
        miss,
        random,
      );
      if (stroke) found.unshift(stroke);
      return stroke !== null;
    });
    if (!open) shut.push(at);
    await breathe();
  }
  match.dispose();
  world.free();
  table.dispose();
  const detail = `of ${positions}; shut: ${shut.map(({ x, z }) => `${x.toFixed(0)}/${z.toFixed(0)}`).join(' ') || 'none'}`;
  return [atLeast('a scoring stroke exists, % of positions', 100 * (1 - shut.length / positions), 95, detail)];
}
