import { type Course, untilPassed } from '../../../../core/game/practice/course.ts';
import type { Showing } from '../../../../core/game/practice/showing.ts';
import type { Round } from '../../learn/table/use-practice.ts';

/** What the table is doing: the learner tries, or watches a stand-in. */
export interface PuzzleStage extends Round {
  readonly course: Course;
  readonly isWatching: boolean;
  /** The power to mark on the gauge. */
  readonly power?: number;
}

export const trying = (course: Course, power?: number): PuzzleStage => ({
  round: crypto.randomUUID(),
  course,
  isWatching: false,
  power,
});

export const watching = ({ exercise, seed, stroke }: Showing): PuzzleStage => ({
  ...trying(untilPassed(exercise, 1), stroke?.power),
  seed,
  isWatching: true,
});
