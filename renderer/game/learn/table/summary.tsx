import { type ReactNode, useEffect } from 'react';
import { TableDialog } from '../../play/hud/table-dialog.tsx';
import { useLive } from '../../play/live/live-state.ts';
import styles from './coach.module.css';

/** The end of a course. While it shows, the keys belong to its buttons. */
export function Summary({ title, text, children }: { title: string; text: ReactNode; children: ReactNode }): ReactNode {
  const { store } = useLive().live;
  useEffect(() => {
    store.setState({ over: true });
    return () => store.setState({ over: false });
  }, [store]);
  return (
    <TableDialog title={title}>
      <div className={styles.summary}>{text}</div>
      {children}
    </TableDialog>
  );
}
