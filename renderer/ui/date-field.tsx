import { parseDate, parseTime } from '@internationalized/date';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { classes } from './classes.ts';
import styles from './date-field.module.css';
import field from './field.module.css';
import { type FieldProps, framed } from './field.tsx';

const input = (
  <Aria.DateInput className={classes(field.box, styles.parts)}>
    {(segment) => <Aria.DateSegment segment={segment} className={styles.part} />}
  </Aria.DateInput>
);

interface DateProps extends FieldProps {
  /** A calendar day as YYYY-MM-DD. */
  defaultValue: string;
  onChange(day: string): void;
}

/** Unlike a native date input, this follows the app's language. An unfinished date is not reported. */
export function DateField({ defaultValue, onChange, ...props }: DateProps): ReactNode {
  return (
    <Aria.DateField
      shouldForceLeadingZeros
      defaultValue={parseDate(defaultValue)}
      onChange={(day) => day && onChange(day.toString())}
      {...framed(props, input)}
    />
  );
}

interface TimeProps extends FieldProps {
  /** A time of day as HH:MM, or null for none. */
  value: string | null;
  onChange(time: string | null): void;
}

export function TimeField({ value, onChange, ...props }: TimeProps): ReactNode {
  return (
    <Aria.TimeField
      shouldForceLeadingZeros
      value={value === null ? null : parseTime(value)}
      onChange={(time) => onChange(time?.toString().slice(0, 5) ?? null)}
      {...framed(props, input)}
    />
  );
}
