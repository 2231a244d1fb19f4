import type { Stroke } from '../opponent/plan-types.ts';
import { attacking, defendAgainst, standingFor } from '../practice/again.ts';
import type { Attempt, AttemptOutcome, AttemptSetup, Exercise } from '../practice/exercise.ts';
import { judgePlacing, judgeShot, SHORTEST_PLACING } from '../practice/judging.ts';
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

/** A puzzle as the practice table plays it. With a `hint`, the kicker stands for that first stroke. */
export function exerciseOf(puzzle: Puzzle, hint?: Stroke): Exercise {
  if (puzzle.task === 'stop') return defendAgainst(puzzle, puzzle.shot);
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
