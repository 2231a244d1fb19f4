import { Ellipsis, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import button from './button.module.css';
import { Button } from './button.tsx';
import { classes } from './classes.ts';
import styles from './popover.module.css';

export interface MenuItem {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly isDanger?: boolean;
  readonly isDisabled?: boolean;
  onAction(): void;
}

interface Props {
  label: string;
  /** False entries are left out, so that items can be conditional. */
  items: readonly (MenuItem | false)[];
  /** A `Button`; three dots by default. */
  trigger?: ReactNode;
}

export function Menu({ label, items, trigger }: Props): ReactNode {
  return (
    <Aria.MenuTrigger>
      {trigger ?? <Button variant="quiet" size="small" icon={Ellipsis} aria-label={label} className={button.square} />}
      <Aria.Popover className={styles.popover} placement="bottom end" offset={4}>
        <Aria.Menu className={styles.list}>
          {items
            .filter((item) => item !== false)
            .map(({ label: text, icon: Icon, isDanger, ...item }) => (
              <Aria.MenuItem
                key={text}
                textValue={text}
                className={classes(styles.item, isDanger && styles.danger)}
                {...item}
              >
                {Icon && <Icon aria-hidden />}
                {text}
              </Aria.MenuItem>
            ))}
        </Aria.Menu>
      </Aria.Popover>
    </Aria.MenuTrigger>
  );
}
