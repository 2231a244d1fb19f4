import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RATED_TRIES } from '../../../../core/game/puzzles/tries.ts';
import { type Mark, Marks } from '../../learn/table/coach.tsx';

interface Props {
  misses: number;
  isSolved: boolean;
  /** Without a limit there is only the try's number. */
  isLimited: boolean;
}

export function TryMarks({ misses, isSolved, isLimited }: Props): ReactNode {
  const { t } = useTranslation('puzzles');
  if (!isLimited) return <strong>{t('table.try', { number: misses + 1 })}</strong>;
  const markOf = (index: number): Mark =>
    index < misses ? 'bad' : index > misses ? 'open' : isSolved ? 'good' : 'now';
  return (
    <Marks
      label={t('table.tryOf', { number: Math.min(misses + 1, RATED_TRIES), of: RATED_TRIES })}
      marks={Array.from({ length: RATED_TRIES }, (_, index) => markOf(index))}
    />
  );
}
