import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { errorText } from '../locales/language.ts';
import { classes } from './classes.ts';
import { Row } from './layout.tsx';
import styles from './notice.module.css';

const ICONS = { neutral: Info, info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };
export type Tone = keyof typeof ICONS;

interface NoticeProps {
  tone?: Tone;
  title?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone = 'info', title, actions, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div role={tone === 'danger' ? 'alert' : 'status'} className={classes(styles.notice, styles[tone])}>
      <Icon aria-hidden />
      <div className={styles.message}>
        {title && <strong>{title}</strong>}
        {children}
      </div>
      {actions}
    </div>
  );
}

/** Shows what was thrown, in the user's language, and nothing when nothing was. */
export function ErrorNotice({ error, actions }: { error: unknown; actions?: ReactNode }): ReactNode {
  const text = error ? errorText(error) : '';
  return text ? (
    <Notice tone="danger" actions={actions}>
      {text}
    </Notice>
  ) : null;
}

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={classes(styles.badge, styles[tone])}>{children}</span>;
}

export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return <kbd className={styles.key}>{children}</kbd>;
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** What to do next. */
  text?: string;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, children }: EmptyProps): ReactNode {
  return (
    <div className={styles.empty}>
      <span className={styles.emblem}>
        <Icon aria-hidden />
      </span>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children && <Row justify="center">{children}</Row>}
    </div>
  );
}
