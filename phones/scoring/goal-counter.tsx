import type { ReactNode } from 'react';
import { padText as t } from '../texts.ts';
import styles from './scoring.module.css';

const MOST_GOALS = 99;

interface Props {
  name: string;
  label: string;
  goals: number;
  /** Goals of start, which cannot be taken back. */
  least: number;
  onChange(goals: number): void;
}

export function GoalCounter({ name, label, goals, least, onChange }: Props): ReactNode {
  return (
    <>
      <h2>{name}</h2>
      <b role="img" aria-label={`${label}: ${goals}`} className={styles.goals}>
        {goals}
      </b>
      <button
        type="button"
        aria-label={t('goal', { name })}
        disabled={goals >= MOST_GOALS}
        className={styles.plus}
        onClick={() => onChange(goals + 1)}
      >
        +
      </button>
      <button
        type="button"
        aria-label={t('noGoal', { name })}
        disabled={goals <= least}
        onClick={() => onChange(goals - 1)}
      >
        −
      </button>
    </>
  );
}
