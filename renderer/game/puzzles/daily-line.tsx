import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Task } from '../../../core/game/puzzles/puzzle.ts';
import type { PuzzleRecord } from '../../../core/game/puzzles/tries.ts';
import { useFormat } from '../../locales/format.ts';
import { CopyLine } from './copy-line.tsx';

/** More misses than this are not drawn one by one. */
const MOST_DRAWN = 9;

/** How the puzzle of the day went, as a line that gives nothing away. */
export function DailyLine({ day, task, record }: { day: string; task: Task; record: PuzzleRecord }): ReactNode {
  const { t } = useTranslation('puzzles');
  const { misses, end } = record.daily;
  const marks =
    '✗'.repeat(Math.min(misses, MOST_DRAWN)) + (misses > MOST_DRAWN ? '…' : '') + (end === 'solved' ? '✓' : '✗');
  const values = { date: useFormat().date(day), task: t(`tasks.${task}.name`), marks };
  const line =
    end === 'solved'
      ? t('daily.solvedLine', { ...values, try: misses + 1, count: record.streak })
      : t('daily.failedLine', values);
  return end && <CopyLine text={line} />;
}
