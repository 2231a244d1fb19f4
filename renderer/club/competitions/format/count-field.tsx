import type { ReactNode } from 'react';
import { NumberField } from '../../../ui/field.tsx';
import styles from './format.module.css';

interface Props {
  label: string;
  range: readonly [least: number, most: number];
  value: number;
  onChange(value: number): void;
}

/** A whole number within a range. */
export function CountField({ range: [least, most], ...props }: Props): ReactNode {
  return <NumberField minValue={least} maxValue={most} step={1} className={styles.count} {...props} />;
}
