import { positionOf } from '../../core/game/coach/position.ts';
import { chooseDefence } from '../../core/game/opponent/defence.ts';
import type { PlanRequest } from '../../core/game/opponent/plan-types.ts';
import { shotsInSight } from '../../core/game/opponent/shooting.ts';
import { PLAIN_SKILLS, type Skill } from '../../core/game/opponent/skills.ts';
import { READY } from '../../core/game/practice/exercises.ts';
import { rehearse } from '../../core/game/practice/rehearsal.ts';
import { shown } from '../../core/game/practice/showing.ts';
import { DEGREE, type PuzzleRow, puzzleOf, type Task } from '../../core/game/puzzles/puzzle.ts';
import { planFor } from '../../core/game/puzzles/solver.ts';
import { exerciseOf } from '../../core/game/puzzles/tasks.ts';
import { wallFoul } from '../../core/game/rules/walls.ts';
import { goalCentre } from '../../core/game/table/dimensions.ts';
import { KEEPER_AT_HOME } from '../../core/game/table/keeping.ts';
import { onPitch } from '../../core/game/table/pitch.ts';
import { stepFrom } from '../../core/game/table/space.ts';
import { createRandom, type Random } from '../../core/random.ts';

/** Where the ball lies: how many centimetres from the goal, and up to how many degrees to the side. */
interface Area {
  readonly range: readonly [number, number];
  readonly widest: number;
}

/** Against a shot from here the keeper has little time, and often no wall. */
export const CLOSE_RANGE: Area = { range: [10, 26], widest: 50 };

const PLACES: Readonly<Record<Task, Area>> = {
  one: { range: [13, 48], widest: 50 },
  two: { range: [20, 62], widest: 65 },
  curl: { range: [16, 44], widest: 65 },
  stop: { range: [12, 44], widest: 50 },
};

/** He sets his defence like `league`, with larger errors, so that some puzzles have a wide gap and others hardly any. */
const DEFENDER: Skill = {
  ...PLAIN_SKILLS.league,
  walls: { set: 0.85, lying: 0.45 },
  wallError: 1.8,
  keeper: { ...PLAIN_SKILLS.league.keeper, placeError: 0.9 },
};

/** A shot to stop must go in this often if the learner changes nothing. */
const UNSTOPPED = { attempts: 10, goals: 9 } as const;

const rounded = (value: number, digits = 1): number => Number(value.toFixed(digits)) + 0;

function positionIn({ range, widest }: Area, random: Random): PuzzleRow {
  const bearing = Math.PI + random.between(-widest, widest) * DEGREE;
  const at = onPitch(stepFrom(goalCentre(1), bearing, random.between(...range)), 3);
  const ball = [
    rounded(at.x),
    rounded(at.z),
    random.next() < 0.75 ? 'square' : 'triangle',
    random.integer(0, 359),
  ] as const;
  const open = { ...puzzleOf(['one', 0, ball, null, [0, 0]]), keeper: KEEPER_AT_HOME };
  const { wall, keeper } = chooseDefence(positionOf(open, 'amateur').turn, DEFENDER, random);
  const placed = wall && ([rounded(wall.at.x), rounded(wall.at.z), wall.lying ? 'lying' : 'standing'] as const);
  return ['one', 0, ball, placed, [rounded(keeper.slide), Math.floor(10 * keeper.forward) / 10]];
}

function curlIsBest(request: PlanRequest): boolean {
  const [best] = shotsInSight(request).toSorted((a, b) => b.worth - a.worth);
  return best !== undefined && best.stroke.offset !== 0;
}

function goesInUnstopped(row: PuzzleRow, random: Random): boolean {
  const idle = shown(exerciseOf(puzzleOf(row)), () => ({ first: READY, last: READY }));
  let misses = UNSTOPPED.attempts - UNSTOPPED.goals;
  for (let attempt = 0; attempt < UNSTOPPED.attempts && misses >= 0; attempt++)
    if (rehearse(idle, random.integer(0, 2 ** 30)).outcome !== 'conceded') misses--;
  return misses >= 0;
}

function draft(task: Task, area: Area, random: Random): PuzzleRow | null {
  const plain = positionIn(area, random);
  const [, , ball, wall, keeper] = plain;
  const situation = puzzleOf(plain);
  const { turn, layout } = positionOf(situation, 'amateur');
  if (situation.wall && wallFoul(turn, situation.wall)) return null;
  const seed = random.integer(0, 2 ** 30);
  const request = { skill: PLAIN_SKILLS.champion, seed, turn, layout, colour: 'white', lastChance: true } as const;
  if (task === 'two' && !wall) return null;
  if (task === 'curl' && !curlIsBest(request)) return null;
  if (task !== 'stop') return [task, 0, ball, wall, keeper];
  const { foot, aim, gap, offset, power } = planFor(random.next() < 0.5 ? 'curl' : 'one', request).stroke;
  const row: PuzzleRow = [task, 0, ball, wall, keeper, [foot, rounded(aim / DEGREE), gap, offset, power]];
  return goesInUnstopped(row, random) ? row : null;
}

/** An unrated puzzle from a seed. The defence is the computers', and the shot to stop is the planner's. */
export function candidate(task: Task, seed: number, area = PLACES[task]): PuzzleRow {
  const random = createRandom(seed);
  for (;;) {
    const row = draft(task, area, random);
    if (row) return row;
  }
}
