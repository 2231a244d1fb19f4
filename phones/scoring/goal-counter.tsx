import type { ReactNode } from 'react';
import { padText as t } from '../texts.ts';
import styles from './scoring.module.css';

const MOST_GOALS = 99;

interface Props {
  name: string;
  /** Whether the number's field takes the focus, so that a desk can type the goals. */
  label: string;
  goals: number;
  autoFocus?: boolean;
  onChange(goals: number): void;
}

export function GoalCounter({ name, label, goals, autoFocus, onChange }: Props): ReactNode {
  const set = (value: number): void => onChange(Math.max(0, Math.min(MOST_GOALS, value)));
  return (
    <>
      <h2>{name}</h2>
      <input
        ref={autoFocus ? focus : undefined}
        aria-label={label}
        inputMode="numeric"
        value={goals}
        className={styles.goals}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => /^\d{0,3}$/.test(target.value) && set(Number(target.value))}
      />
      <button type="button" aria-label={t('goal', { name })} className={styles.plus} onClick={() => set(goals + 1)}>
        +
      </button>
      <button type="button" aria-label={t('noGoal', { name })} disabled={goals === 0} onClick={() => set(goals - 1)}>
        −
      </button>
    </>
  );
}

export const focus = (element: HTMLElement | null): void => element?.focus();
