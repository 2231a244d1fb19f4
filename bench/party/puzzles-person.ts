import type { Controller } from '../../core/game/match/driver.ts';
import type { Match } from '../../core/game/match/match-types.ts';
import { firstLegalWall, wallFacingBall } from '../../core/game/match/positions.ts';
import { RESULTS } from '../../core/game/practice/exercise.ts';
import { rehearse } from '../../core/game/practice/rehearsal.ts';
import { type PuzzleRow, puzzleOf, type Task } from '../../core/game/puzzles/puzzle.ts';
import { planFor } from '../../core/game/puzzles/solver.ts';
import { exerciseOf } from '../../core/game/puzzles/tasks.ts';
import { HALF_LENGTH } from '../../core/game/table/dimensions.ts';
import { stepFrom } from '../../core/game/table/space.ts';
import { seedsFrom } from '../cores.ts';
import { mindOf } from '../fairness/person.ts';
import { throughDevice } from '../people/through-device.ts';

/** Stands the wall and the keeper on the line that the kicker's stance shows. */
function coverTheAim(match: Match): void {
  const { turn, sides } = match.view();
  if (!turn) return;
  const { aim } = sides.away.stance;
  const wall = firstLegalWall(turn, (along) => wallFacingBall(turn.at, stepFrom(turn.at, aim, along), false));
  if (wall) match.send('home', { type: 'wall', ...wall.at, lying: false });
  match.send('home', { type: 'keeper', z: turn.at.z - Math.tan(aim) * (HALF_LENGTH + turn.at.x), forward: 0 });
  match.send('home', { type: 'ready' });
}

/** The scripted person's mind, told the task and nothing of a solution. Once a shot is struck, he keeps goal as in a match. */
function mindFor(task: Task, seed: number): Controller {
  const mind = mindOf('home', seed, { think: (request) => planFor(task, request) });
  if (task !== 'stop') return mind;
  return (match, events) => {
    const others = events.filter(({ type }) => type !== 'turn');
    if (others.length < events.length) coverTheAim(match);
    mind(match, others);
  };
}

export interface Attempts {
  readonly row: PuzzleRow;
  readonly firstSeed: number;
  readonly count: number;
}

/** @public How many of these attempts the scripted person solves by mouse. Each has its own table, plan, errors and luck. */
export function countSolved({ row, firstSeed, count }: Attempts): number {
  const puzzle = puzzleOf(row);
  return seedsFrom(firstSeed, count).filter((seed) => {
    const learner = throughDevice('mouse', mindFor(puzzle.task, seed), 'home', seed);
    return RESULTS[rehearse(exerciseOf(puzzle), seed, { learner }).outcome];
  }).length;
}
