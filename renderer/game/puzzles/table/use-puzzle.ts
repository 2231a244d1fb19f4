import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Stroke } from '../../../../core/game/opponent/plan-types.ts';
import { scoreOf, untilPassed } from '../../../../core/game/practice/course.ts';
import { puzzleAt } from '../../../../core/game/puzzles/look-up.ts';
import type { Puzzle } from '../../../../core/game/puzzles/puzzle.ts';
import { solutionOf } from '../../../../core/game/puzzles/solution.ts';
import { exerciseOf } from '../../../../core/game/puzzles/tasks.ts';
import { type PuzzleStanding, RATED_TRIES, type TryOutcome } from '../../../../core/game/puzzles/tries.ts';
import { call } from '../../../api/client.ts';
import { toast, toastError } from '../../../ui/toast.tsx';
import { useLearner } from '../../learn/learner.tsx';
import { type Practice, usePractice } from '../../learn/table/use-practice.ts';
import { type PuzzleStage, trying, watching } from './stage.ts';

interface PuzzleState {
  /** As it stood when this stage began. Tries count only while it has no end. */
  readonly standing: PuzzleStanding;
  readonly stage: PuzzleStage;
  /** The solution's first stroke, once it has been shown. */
  readonly hint?: Stroke;
}

export interface PuzzlePlay {
  readonly puzzle: Puzzle;
  readonly practice: Practice;
  readonly stage: PuzzleStage;
  /** As it stands now. */
  readonly standing: PuzzleStanding;
  /** Whether this stage's tries are stored. */
  readonly counts: boolean;
  readonly isHinted: boolean;
  open(next: PuzzleStanding): void;
  /** Gives the puzzle up if it is still open. */
  watchSolution(): void;
  practise(): void;
}

const triesAt = (day: string | null): number => (day === null ? RATED_TRIES : Infinity);

function opening(standing: PuzzleStanding, day: string | null): PuzzleState {
  const course = untilPassed(exerciseOf(puzzleAt(standing.puzzle)), triesAt(day) - standing.misses);
  return { standing, stage: trying(course) };
}

/** Plays one puzzle after another on one table, and stores the tries. Without a `day` they are for the rating. */
export function usePuzzle(first: PuzzleStanding, day: string | null): PuzzlePlay {
  const { t } = useTranslation('puzzles');
  const playerId = useLearner()?.id ?? null;
  const [{ standing: before, stage, hint }, setState] = useState(() => opening(first, day));
  const [puzzle, counts] = [puzzleAt(before.puzzle), before.end === null];

  function store(attempt: number | 'last', outcome: TryOutcome): void {
    if (!counts) return;
    call('practice.try', { playerId, key: `${stage.round}-${attempt}`, puzzle: before.puzzle, day, outcome }).then(
      ({ isCounted }) => isCounted || outcome === 'given-up' || toast(t('table.notCounted'), { tone: 'warning' }),
      toastError,
    );
  }

  const practice = usePractice(stage.course, 'club', {
    ...stage,
    back: '/puzzles',
    onStrike: (attempt) => store(attempt, 'missed'),
    onResult: (attempt, isPassed) => store(attempt, isPassed ? 'solved' : 'missed'),
  });
  const { results } = practice.standing;
  const misses = before.misses + results.length - scoreOf(results);
  const end = scoreOf(results) > 0 ? 'solved' : misses >= triesAt(day) ? 'failed' : null;
  const standing: PuzzleStanding = counts ? { ...before, misses, end } : before;

  return {
    puzzle,
    practice,
    stage,
    standing,
    counts,
    isHinted: hint !== undefined,
    open: (next) => setState(opening(next, day)),
    watchSolution() {
      const solution = solutionOf(puzzle);
      if (!solution) return toast(t('table.noSolution'), { tone: 'warning' });
      if (standing.end === null) store('last', 'given-up');
      setState({
        standing: { ...standing, end: standing.end ?? 'failed' },
        stage: watching(solution),
        hint: solution.stroke,
      });
    },
    practise: () => setState({ standing, stage: trying(untilPassed(exerciseOf(puzzle, hint)), hint?.power), hint }),
  };
}
