import type { ReactNode } from 'react';
import type { KitName } from '../../../core/kit.ts';
import { classes } from '../../ui/classes.ts';
import { Shirt } from '../../ui/kit.tsx';
import styles from './fitted-name.module.css';

/** A letter's width in em in the display font, with a margin for wide letters and Cyrillic. */
const LETTER_WIDTH = 0.55;
const SHIRT_WIDTH = 1.2;

interface Props {
  name: string;
  kit?: KitName;
  className?: string;
}

/** Nobody can hover over a shortened name on a projector, so a long name is set smaller, and then on two lines. */
export function FittedName({ name, kit, className }: Props): ReactNode {
  const width = name.length * LETTER_WIDTH + (kit ? SHIRT_WIDTH : 0);
  return (
    <span className={classes(styles.room, className)}>
      {kit && <Shirt kit={kit} />}
      <span className={styles.name} style={{ fontSize: `clamp(0.58em, 100cqi / ${width}, 1em)` }}>
        {name}
      </span>
    </span>
  );
}
