import { parseDate } from '@internationalized/date';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { classes } from './classes.ts';
import styles from './date-field.module.css';
import field from './field.module.css';
import { type FieldProps, framed } from './field.tsx';

interface Props extends FieldProps {
  /** A calendar day as YYYY-MM-DD. */
  defaultValue: string;
  onChange(day: string): void;
}

/** Unlike a native date input, this follows the app's language. An unfinished date is not reported. */
export function DateField({ defaultValue, onChange, ...props }: Props): ReactNode {
  const input = (
    <Aria.DateInput className={classes(field.box, styles.parts)}>
      {(segment) => <Aria.DateSegment segment={segment} className={styles.part} />}
    </Aria.DateInput>
  );
  return (
    <Aria.DateField
      shouldForceLeadingZeros
      defaultValue={parseDate(defaultValue)}
      onChange={(day) => day && onChange(day.toString())}
      {...framed(props, input)}
    />
  );
}
