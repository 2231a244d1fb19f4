import { ArrowDown, ArrowUp, X } from 'lucide-react';
import type { Key, ReactNode } from 'react';
import { IconButton } from '../../../ui/button.tsx';
import { useTexts } from '../texts.ts';
import styles from './format.module.css';

interface Props<Item> {
  label: string;
  items: readonly Item[];
  nameOf(item: Item): string;
  onChange(items: Item[]): void;
  removable?(item: Item): boolean;
}

/** A numbered list that is reordered with buttons. Moves wrap round at the ends, so no button loses the focus. */
export function OrderList<Item extends Key>({ label, items, nameOf, onChange, removable }: Props<Item>): ReactNode {
  const { t } = useTexts();
  const move = (item: Item, index: number, by: number): void =>
    onChange(items.toSpliced(index, 1).toSpliced((index + by + items.length) % items.length, 0, item));
  return (
    <ol aria-label={label} className={styles.order}>
      {items.map((item, index) => {
        const name = nameOf(item);
        return (
          <li key={item}>
            <b>{index + 1}.</b>
            <span>{name}</span>
            <IconButton
              size="small"
              icon={ArrowUp}
              label={t('order.up', { name })}
              onPress={() => move(item, index, -1)}
            />
            <IconButton
              size="small"
              icon={ArrowDown}
              label={t('order.down', { name })}
              onPress={() => move(item, index, 1)}
            />
            {removable && (
              <IconButton
                size="small"
                icon={X}
                isDisabled={!removable(item)}
                label={t('order.remove', { name })}
                onPress={() => onChange(items.toSpliced(index, 1))}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}
