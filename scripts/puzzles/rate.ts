import { type Attempts, countSolved } from '../../bench/party/puzzles-person.ts';
import { type PuzzleRow, puzzleOf } from '../../core/game/puzzles/puzzle.ts';
import { solutionOf } from '../../core/game/puzzles/solution.ts';

/** @public The row with the per cent of attempts that the scripted person solves, or with 0 if no solution can be shown. */
export function rate(order: Attempts): PuzzleRow {
  const [task, , ...position] = order.row;
  const percent = Math.round((100 * countSolved(order)) / order.count);
  return [task, percent > 0 && solutionOf(puzzleOf(order.row)) ? percent : 0, ...position];
}
