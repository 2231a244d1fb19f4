import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { choosing } from './select.tsx';
import styles from './tabs.module.css';

interface Props<Value> {
  label: string;
  tabs: readonly { value: Value; label: string; icon?: LucideIcon }[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
  /** The chosen tab's content. */
  children: ReactNode;
}

export function Tabs<Value extends string>({ label, tabs, value, onChange, children }: Props<Value>): ReactNode {
  return (
    <Aria.Tabs selectedKey={value} onSelectionChange={choosing(tabs, onChange)} className={styles.tabs}>
      <Aria.TabList aria-label={label} className={styles.list}>
        {tabs.map(({ icon: Icon, ...tab }) => (
          <Aria.Tab key={tab.value} id={tab.value} className={styles.tab}>
            {Icon && <Icon aria-hidden />}
            {tab.label}
          </Aria.Tab>
        ))}
      </Aria.TabList>
      <Aria.TabPanel key={value} id={value} className={styles.tabs}>
        {children}
      </Aria.TabPanel>
    </Aria.Tabs>
  );
}
