import type { ReactNode } from 'react';
import { KITS, type KitName } from '../../core/kit.ts';
import styles from './kit.module.css';

export const SHIRT_OUTLINE = 'M7 2.5 1 5.5l2 4 2-1v9h10v-9l2 1 2-4-6-3a3.2 3.2 0 0 1-6 0z';

export function Shirt({ kit }: { kit: KitName }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 20 20" className={styles.shirt}>
      <path d={SHIRT_OUTLINE} fill={KITS[kit].shirt} />
      {KITS[kit].band && <path d="M5.5 10h9v2.5h-9z" fill={KITS[kit].band} stroke="none" />}
    </svg>
  );
}

interface NameProps {
  name: string;
  kit?: KitName;
  /** Makes the name a link to the player's page. */
  id?: number;
}

/** A name on one line, cut short where it does not fit. */
export function PlayerName({ name, kit, id }: NameProps): ReactNode {
  const Tag = id === undefined ? 'span' : 'a';
  return (
    <Tag href={id === undefined ? undefined : `#/players/${id}`} title={name} className={styles.player}>
      {kit && <Shirt kit={kit} />}
      <span className={styles.name}>{name}</span>
    </Tag>
  );
}
