import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DRILL_ATTEMPTS } from '../../../core/game/practice/record.ts';
import styles from './learn.module.css';

/** A drill's scores as bars, the latest at the right. */
export function ScoreHistory({ scores }: { scores: readonly number[] }): ReactNode {
  const { t } = useTranslation('learn');
  if (scores.length === 0) return null;
  const label = t('drill.history', { scores: scores.join(', ') });
  return (
    <span role="img" aria-label={label} title={label} className={styles.history}>
      {scores.map((score, index) => (
        <span key={index} style={{ '--share': score / DRILL_ATTEMPTS } as CSSProperties} />
      ))}
    </span>
  );
}
