import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { PlanView } from '../../../../core/club/competitions/views/types.ts';
import { useFormat } from '../../../locales/format.ts';
import { Soft, Stack, Stats } from '../../../ui/layout.tsx';
import { ErrorNotice } from '../../../ui/notice.tsx';
import { useTexts } from '../texts.ts';
import styles from './format.module.css';

/** Words an estimated duration, rounded up to five minutes. */
export function useDuration(): (minutes: number) => string {
  const { t } = useTexts();
  const worded = (exact: number): string => {
    const rounded = Math.ceil(exact / 5) * 5;
    const parts = { hours: Math.floor(rounded / 60), minutes: rounded % 60 };
    if (parts.hours === 0) return t('plan.minutes', parts);
    return t(parts.minutes === 0 ? 'plan.hours' : 'plan.hoursAndMinutes', parts);
  };
  return (minutes) => worded(minutes).replaceAll(' ', '\u00a0');
}

/** The format in plain words, or why it cannot be played. */
export function PlanSummary({ plan: { data, error } }: { plan: UseQueryResult<PlanView> }): ReactNode {
  const { t, say } = useTexts();
  const format = useFormat();
  const duration = useDuration();
  if (!data || error) return <ErrorNotice error={error} />;
  const length = data.minutes === null ? [] : [{ label: t('plan.length'), value: duration(data.minutes) }];
  return (
    <Stack gap={3}>
      {data.matches > 0 && (
        <Stats items={[{ label: t('list.matches'), value: format.number(data.matches) }, ...length]} />
      )}
      <ol className={styles.plan}>
        {data.stages.map(({ name, description, matches }, index) => (
          <li key={index}>
            <b>{say(name)}</b> {matches > 0 && <Soft>· {t('plan.matches', { count: matches })}</Soft>}
            <p>{description.map(say).join(' ')}</p>
          </li>
        ))}
      </ol>
    </Stack>
  );
}
