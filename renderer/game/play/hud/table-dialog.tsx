import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { classes } from '../../../ui/classes.ts';
import styles from './table-dialog.module.css';

interface Props {
  title: string;
  wide?: boolean;
  /** Without it, Esc does nothing. */
  onClose?(): void;
  children: ReactNode;
}

/** A dialog over the table, in the match's own dark look. */
export function TableDialog({ title, wide, onClose, children }: Props): ReactNode {
  return (
    <Aria.ModalOverlay
      isOpen
      isKeyboardDismissDisabled={!onClose}
      onOpenChange={onClose}
      data-theme="dark"
      className={styles.overlay}
    >
      <Aria.Modal className={classes(styles.modal, wide && styles.wide)}>
        <Aria.Dialog className={styles.dialog}>
          <Aria.Heading slot="title" className={styles.title}>
            {title}
          </Aria.Heading>
          {children}
        </Aria.Dialog>
      </Aria.Modal>
    </Aria.ModalOverlay>
  );
}
