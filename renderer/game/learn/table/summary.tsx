import type { ReactNode } from 'react';
import { useStartButton } from '../../input/use-start-button.ts';
import { TableDialog } from '../../play/hud/table-dialog.tsx';
import styles from './coach.module.css';

interface Props {
  title: string;
  text: ReactNode;
  /** What a gamepad's Start button does. */
  onStart(): void;
  children: ReactNode;
}

/** The end of a course. No button has the focus at first, since the learner may still be pressing his kick key. */
export function Summary({ title, text, onStart, children }: Props): ReactNode {
  useStartButton(onStart);
  return (
    <TableDialog title={title}>
      <div className={styles.summary}>{text}</div>
      {children}
    </TableDialog>
  );
}
