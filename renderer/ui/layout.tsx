import { ChevronLeft } from 'lucide-react';
import { type CSSProperties, type ReactNode, useEffect, useId } from 'react';
import { Link } from 'react-aria-components';
import { classes } from './classes.ts';
import styles from './layout.module.css';

interface BoxProps {
  /** A step of the spacing scale. */
  gap?: 1 | 2 | 3 | 4 | 5 | 6;
  children?: ReactNode;
}

const space = (step: number): string => `var(--space-${step})`;

export function Stack({ gap = 4, children }: BoxProps): ReactNode {
  return (
    <div className={styles.stack} style={{ gap: space(gap) }}>
      {children}
    </div>
  );
}

type RowProps = BoxProps & {
  className?: string;
  align?: CSSProperties['alignItems'];
  justify?: CSSProperties['justifyContent'];
};

export function Row({ gap = 2, align = 'center', justify, className, children }: RowProps): ReactNode {
  return (
    <div
      className={classes(styles.row, className)}
      style={{ gap: space(gap), alignItems: align, justifyContent: justify }}
    >
      {children}
    </div>
  );
}

/** As many columns of at least `column` rem as fit. */
export function Grid({ gap = 4, column = 22, children }: BoxProps & { column?: number }): ReactNode {
  const style = { gap: space(gap), '--column': `${column}rem` };
  return (
    <div className={styles.grid} style={style}>
      {children}
    </div>
  );
}

export function Soft({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.soft}>{children}</span>;
}

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  back?: { href: string; label: string };
  actions?: ReactNode;
  narrow?: boolean;
  children?: ReactNode;
}

export function Page({ title, subtitle, back, actions, narrow, children }: PageProps): ReactNode {
  useEffect(() => {
    document.title = `${title} · Tipp Club`;
    return () => {
      document.title = 'Tipp Club';
    };
  }, [title]);
  return (
    <div className={classes(styles.page, narrow && styles.narrow)}>
      <header className={styles.head}>
        <div className={styles.heading}>
          {back && (
            <Link href={back.href} className={styles.back}>
              <ChevronLeft aria-hidden />
              {back.label}
            </Link>
          )}
          <h1>{title}</h1>
          {subtitle && <div className={styles.soft}>{subtitle}</div>}
        </div>
        {actions && <Row>{actions}</Row>}
      </header>
      {children}
    </div>
  );
}

interface CardProps {
  title?: string;
  actions?: ReactNode;
  /** No padding, for a table or a list that runs from edge to edge. */
  flush?: boolean;
  className?: string;
  children?: ReactNode;
}

export function Card({ title, actions, flush, className, children }: CardProps): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={title && titleId} className={classes(styles.card, flush && styles.flush, className)}>
      {(title || actions) && (
        <div className={styles.head}>
          {title && <h2 id={titleId}>{title}</h2>}
          {actions && <Row>{actions}</Row>}
        </div>
      )}
      {children}
    </section>
  );
}

/** A row of headline figures. */
export function Stats({ items }: { items: readonly { label: string; value: ReactNode }[] }): ReactNode {
  return (
    <dl className={styles.stats}>
      {items.map(({ label, value }) => (
        <div key={label} className={styles.stat}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
