import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { CallName } from '../../core/api/contract.ts';
import { useProgress } from '../api/hooks.ts';
import { Button } from './button.tsx';
import { classes } from './classes.ts';
import { ErrorNotice } from './notice.tsx';
import styles from './progress.module.css';

/** `share` runs from 0 to 1; without it the bar only shows that work is going on. */
export function ProgressBar({ label, share }: { label: string; share?: number }): ReactNode {
  return (
    <Aria.ProgressBar value={share} maxValue={1} isIndeterminate={share === undefined} className={styles.progress}>
      {({ percentage, valueText, isIndeterminate }) => (
        <>
          <Aria.Label>{label}</Aria.Label>
          <span>{valueText}</span>
          <div className={styles.track}>
            <div
              className={classes(styles.fill, isIndeterminate && styles.roaming)}
              style={isIndeterminate ? undefined : { width: `${percentage}%` }}
            />
          </div>
        </>
      )}
    </Aria.ProgressBar>
  );
}

export function CallProgress({ name, label }: { name: CallName; label: string }): ReactNode {
  return <ProgressBar label={label} share={useProgress(name)} />;
}

export function Loading(): ReactNode {
  const { t } = useTranslation();
  return (
    <p role="status" className={styles.loading}>
      {t('loading')}
    </p>
  );
}

/** Shows an answer once it is there, or why it is not. A failed refresh keeps the last answer, and any typing, on screen. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children(data: Data): ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <div className={styles.failed}>
      <ErrorNotice
        error={query.error}
        actions={
          <Button size="small" onPress={() => query.refetch()}>
            {t('retry')}
          </Button>
        }
      />
    </div>
  );
}
