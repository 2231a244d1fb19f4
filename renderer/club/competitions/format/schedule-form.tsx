import { CalendarPlus, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '../../../../core/club/competitions/limits.ts';
import type { Day, Hours, Schedule } from '../../../../core/club/competitions/schedule.ts';
import { daysAfter } from '../../../../core/time-zone.ts';
import { useFormat } from '../../../locales/format.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { DateField, TimeField } from '../../../ui/date-field.tsx';
import { Row, Stack } from '../../../ui/layout.tsx';
import { useTexts } from '../texts.ts';
import { CountField } from './count-field.tsx';
import styles from './format.module.css';

const USUAL_BREAK = { at: '13:00', minutes: 45 };
const USUAL_HOURS = { start: '09:00', end: '18:00' };

interface Props<Value> {
  schedule: Value;
  onChange(schedule: Value): void;
}

function HoursForm<Value extends Hours>({ schedule, onChange }: Props<Value>): ReactNode {
  const { t } = useTexts();
  const { breaks } = schedule;
  const change = (changes: Partial<Hours>): void => onChange({ ...schedule, ...changes });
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

/** The hours on the competition's `date`, and on any further days. */
export function ScheduleForm({ date, schedule, onChange }: Props<Schedule> & { date: string }): ReactNode {
  const { t } = useTexts();
  const format = useFormat();
  const { otherDays = [], ...first } = schedule;
  const withDays = (days: Day[], hours: Hours = first): void =>
    onChange(days.length > 0 ? { ...hours, otherDays: days } : hours);
  const addDay = (): void => {
    const hours = { ...first, start: first.start ?? USUAL_HOURS.start, end: first.end ?? USUAL_HOURS.end };
    const last = otherDays.at(-1) ?? { ...hours, date };
    withDays([...otherDays, { ...last, date: daysAfter(last.date, 1) }], hours);
  };
  return (
    <Stack gap={3}>
      {otherDays.length > 0 && <b>{format.day(date)}</b>}
      <HoursForm schedule={schedule} onChange={onChange} />
      {[...otherDays.entries()].map(([index, day]) => {
        const name = t('days.numbered', { number: index + 2 });
        const change = (changed: Day): void => withDays(otherDays.with(index, changed));
        return (
          <fieldset key={`${index} ${otherDays.length}`} aria-label={name} className={styles.day}>
            <Row gap={3} align="end">
              <DateField label={name} defaultValue={day.date} onChange={(chosen) => change({ ...day, date: chosen })} />
              <IconButton
                icon={X}
                label={t('days.remove', { name })}
                onPress={() => withDays(otherDays.toSpliced(index, 1))}
              />
            </Row>
            <HoursForm schedule={day} onChange={change} />
          </fieldset>
        );
      })}
      <Row>
        <Button variant="quiet" icon={CalendarPlus} isDisabled={otherDays.length >= LIMITS.days - 1} onPress={addDay}>
          {t('days.add')}
        </Button>
      </Row>
    </Stack>
  );
}
