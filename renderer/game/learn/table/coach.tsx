import { Check, type LucideIcon, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type AttemptOutcome, RESULTS } from '../../../../core/game/practice/exercise.ts';
import { type OwnKick, passOn } from '../../puzzles/pass-on.tsx';
import styles from './coach.module.css';

interface Props {
  title: string;
  /** At the right of the title: where in the course this is. */
  progress?: ReactNode;
  latest: AttemptOutcome | null;
  /** A stand-in plays, and the learner only watches. */
  isWatching?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

/** Stands where the other player's panel would, and says what to do and how it went. */
export function Coach({ title, progress, latest, isWatching, actions, children }: Props): ReactNode {
  const { t } = useTranslation('learn');
  return (
    <section aria-label={t('table.coach')} data-watching={isWatching} className={styles.coach}>
      <header>
        <h1>{title}</h1>
        {progress}
      </header>
      <div className={styles.task}>{children}</div>
      <footer>
        <p role="status" data-good={latest ? RESULTS[latest] : undefined}>
          {latest && (RESULTS[latest] ? <Check aria-hidden /> : <X aria-hidden />)}
          {latest && t(`results.${latest}`)}
        </p>
        {actions}
      </footer>
    </section>
  );
}

export type Mark = 'good' | 'bad' | 'skipped' | 'now' | 'open';

const ICONS: Partial<Record<Mark, LucideIcon>> = { good: Check, bad: X, skipped: Minus };

/** One mark for each step or attempt, told apart by shape as well as by colour. */
export function Marks({ label, marks }: { label: string; marks: readonly Mark[] }): ReactNode {
  const numbered = marks.map((mark, index) => ({ mark, number: index + 1, Icon: ICONS[mark] }));
  return (
    <span role="img" aria-label={label} className={styles.marks}>
      {numbered.map(({ mark, number, Icon }) => (
        <span key={number} data-mark={mark}>
          {Icon ? <Icon strokeWidth={4} /> : number}
        </span>
      ))}
    </span>
  );
}

interface CoachButtonProps {
  isSelected?: boolean;
  onPress(): void;
  children: ReactNode;
}

/** For the mouse only: it never takes the focus, since Space and Enter kick. The keyboard has the pause menu. */
export function CoachButton({ isSelected, onPress, children }: CoachButtonProps): ReactNode {
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-pressed={isSelected}
      className={styles.button}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      {children}
    </button>
  );
}

/** Nothing shows until there is a kick. */
export function PassOnCoachButton({ own }: { own: OwnKick | null }): ReactNode {
  const { t } = useTranslation('puzzles');
  return own && <CoachButton onPress={() => passOn(own)}>{t('pass.short')}</CoachButton>;
}
