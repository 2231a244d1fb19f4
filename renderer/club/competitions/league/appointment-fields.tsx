import type { ReactNode } from 'react';
import type { Appointment } from '../../../../core/club/competitions/setup.ts';
import { DateField, TimeField } from '../../../ui/date-field.tsx';
import { TextField } from '../../../ui/field.tsx';
import { Grid } from '../../../ui/layout.tsx';
import { useTexts } from '../texts.ts';

interface Props {
  dateLabel: string;
  value: Appointment;
  onChange(value: Appointment): void;
}

export function AppointmentFields({ dateLabel, value, onChange }: Props): ReactNode {
  const { t } = useTexts();
  return (
    <>
      <Grid column={9}>
        <DateField label={dateLabel} defaultValue={value.date} onChange={(date) => onChange({ ...value, date })} />
        <TimeField label={t('calendar.time')} value={value.time} onChange={(time) => onChange({ ...value, time })} />
      </Grid>
      <TextField
        label={t('calendar.venue')}
        value={value.venue ?? ''}
        onChange={(venue) => onChange({ ...value, venue })}
      />
    </>
  );
}
