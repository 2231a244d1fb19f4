import type { Match } from '../match/match-types.ts';
import type { Stroke } from '../opponent/plan-types.ts';
import { PLAIN_SKILLS, type Skill } from '../opponent/skills.ts';
import { READY } from '../practice/exercises.ts';
import { rehearse } from '../practice/rehearsal.ts';
import { kicking, type Move, type Showing, shown } from '../practice/showing.ts';
import { HALF_LENGTH } from '../table/dimensions.ts';
import { KEEPER } from '../table/figures.ts';
import { DEGREE, type Puzzle, type Task } from './puzzle.ts';
import { planFor } from './solver.ts';
import { exerciseOf } from './tasks.ts';

/** Enough for the hardest puzzle many times over. */
const MOST_REHEARSALS = 200;

/** He allows for a person's errors, and tries more strokes than any opponent, so that his solution is no fluke. */
const SOLVER: Skill = {
  ...PLAIN_SKILLS.champion,
  tremor: { aim: DEGREE, power: 0.02, gap: 0, offset: 0 },
  trialKicks: 30,
};

function attack(task: Task, match: Match, seed: number): Move {
  const { turn } = match.view();
  if (!turn) return { first: READY, last: READY };
  const request = { skill: SOLVER, seed, layout: match.layout(), turn, lastChance: false };
  return kicking(planFor(task, { ...request, colour: 'white' }).stroke);
}

/** Puts the keeper on his line, where the shot would arrive without luck. */
function defend({ power }: Stroke, match: Match): Move {
  const path = match.previewKick('away', power);
  const { z } = path.find(({ x }) => x < 2 * KEEPER.body.half.x - HALF_LENGTH) ?? path.at(-1) ?? { z: 0 };
  return { first: { type: 'keeper', z, forward: 0 }, last: READY };
}

/** The planner's solution, as played with the first luck that lets it come off. */
export function solutionOf(puzzle: Puzzle): Showing | null {
  for (let seed = 1; seed <= MOST_REHEARSALS; seed++) {
    const exercise = shown(exerciseOf(puzzle), (match) =>
      puzzle.task === 'stop' ? defend(puzzle.shot, match) : attack(puzzle.task, match, seed),
    );
    const { outcome, kicks } = rehearse(exercise, seed);
    if (outcome === 'saved') return { exercise, seed };
    if (outcome === 'goal') return { exercise, seed, stroke: kicks[0]?.stroke };
  }
  return null;
}
