import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '../../../../core/club/competitions/limits.ts';
import type { Schedule } from '../../../../core/club/competitions/schedule.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { TimeField } from '../../../ui/date-field.tsx';
import { Row, Stack } from '../../../ui/layout.tsx';
import { useTexts } from '../texts.ts';
import { CountField } from './count-field.tsx';
import styles from './format.module.css';

const USUAL_BREAK = { at: '13:00', minutes: 45 };

export function ScheduleForm({
  schedule,
  onChange,
}: {
  schedule: Schedule;
  onChange(schedule: Schedule): void;
}): ReactNode {
  const { t } = useTexts();
  const { breaks } = schedule;
  const change = (changes: Partial<Schedule>): void => onChange({ ...schedule, ...changes });
  return (
    <Stack gap={3}>
      <Row gap={3} align="end">
        <TimeField
          label={t('schedule.start')}
          className={styles.count}
          value={schedule.start}
          onChange={(start) => change({ start })}
        />
        <TimeField
          label={t('schedule.end')}
          className={styles.count}
          value={schedule.end}
          onChange={(end) => change({ end })}
        />
        <Button
          icon={Plus}
          isDisabled={breaks.length >= LIMITS.breaks}
          onPress={() => change({ breaks: [...breaks, USUAL_BREAK] })}
        >
          {t('schedule.addBreak')}
        </Button>
      </Row>
      {[...breaks.entries()].map(([index, pause]) => (
        <Row key={index} gap={3} align="end">
          <TimeField
            label={t('schedule.breakAt', { number: index + 1 })}
            className={styles.count}
            value={pause.at}
            onChange={(at) => at && change({ breaks: breaks.with(index, { ...pause, at }) })}
          />
          <CountField
            label={t('schedule.minutes')}
            range={[1, LIMITS.breakMinutes]}
            value={pause.minutes}
            onChange={(minutes) => change({ breaks: breaks.with(index, { ...pause, minutes }) })}
          />
          <IconButton
            icon={X}
            label={t('schedule.removeBreak', { number: index + 1 })}
            onPress={() => change({ breaks: breaks.toSpliced(index, 1) })}
          />
        </Row>
      ))}
    </Stack>
  );
}
