import type { Stroke } from '../opponent/plan-types.ts';
import { attacking, defendAgainst, standingFor } from '../practice/again.ts';
import type { Attempt, AttemptOutcome, AttemptSetup, Exercise } from '../practice/exercise.ts';
import { judgePlacing, judgeShot, SHORTEST_PLACING } from '../practice/judging.ts';
import { HALF_LENGTH } from '../table/dimensions.ts';
import { MAX_OFFSET } from '../table/stance.ts';
import type { Puzzle } from './puzzle.ts';

/** The share of the most curl that counts as curling it in. */
const ENOUGH_CURL = 0.5;

function judgeCurl(attempt: Attempt): AttemptOutcome {
  const offset = attempt.events.find((event) => event.type === 'kick')?.stance.offset ?? 0;
  return Math.abs(offset) < ENOUGH_CURL * MAX_OFFSET ? 'little-curl' : judgeShot(attempt);
}

/** A ball that has to be dropped shows nobody's colour, so it has not been kept. */
function judgeFirstOfTwo(attempt: Attempt): AttemptOutcome {
  const outcome = judgePlacing(attempt);
  return outcome === 'void' ? 'lost' : outcome;
}

const AIM_RING_RADIUS = 1.2;

/** A ring marks where the kicker's aim meets the learner's goal line, since a stance is hard to read to a degree. */
function stopping(puzzle: Puzzle, shot: Stroke): Exercise {
  const [{ setup, judge }, { x, z }] = [defendAgainst(puzzle, shot), puzzle.ball.position];
  const ring = { x: -HALF_LENGTH, z: -z - Math.tan(shot.aim) * (HALF_LENGTH - x), radius: AIM_RING_RADIUS };
  return { setup: (history) => ({ ...setup(history), ring }), judge };
}

/** A puzzle as the practice table plays it. With a `hint`, the kicker stands for that first stroke. */
export function exerciseOf(puzzle: Puzzle, hint?: Stroke): Exercise {
  if (puzzle.task === 'stop') return stopping(puzzle, puzzle.shot);
  const { x, z } = puzzle.ball.position;
  // The loft of the last attempt's shot must not carry over to a placing kick.
  const unhinted: AttemptSetup =
    puzzle.task === 'two'
      ? { ...attacking(puzzle, [{ type: 'stance', gap: 0, offset: 0 }]), ring: { x, z, radius: SHORTEST_PLACING } }
      : attacking(puzzle, []);
  const setup: Exercise['setup'] = () => (hint ? standingFor(puzzle, hint, 0) : unhinted);
  if (puzzle.task === 'two') return { setup, judge: judgeFirstOfTwo, judgeSecond: judgeShot };
  return { setup, judge: puzzle.task === 'curl' ? judgeCurl : judgeShot };
}
