import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { classes } from './classes.ts';
import styles from './dialog.module.css';
import { useClose } from './dialogs.tsx';
import { ErrorNotice } from './notice.tsx';
import { ignoreSecondClick } from './second-click.ts';

interface Props {
  title: string;
  /** Runs when the user cancels, before the dialog closes. */
  onCancel?(): void;
  /** The main button, which Enter presses too. Without it the dialog only offers to close. */
  submit?: {
    /** "Save" by default. */
    label?: string;
    onSubmit(): void;
    isDisabled?: boolean;
    isDanger?: boolean;
    autoFocus?: boolean;
  };
  /** Replaces the label "Cancel", for a dialog whose changes are kept when it closes. */
  cancel?: string;
  /** Further buttons, before the two standard ones. */
  actions?: ReactNode;
  /** The mutation that the main button starts. The button waits while it is pending, and its error is shown. */
  write?: { isPending: boolean; error: unknown };
  /** An error to show in place of the write's. */
  error?: unknown;
  wide?: boolean;
  children?: ReactNode;
}

/** It is opened with `openDialog` or `askWith`. */
export function Dialog({ title, onCancel, submit, cancel, actions, write, error, wide, children }: Props): ReactNode {
  const { t } = useTranslation();
  const close = useClose(onCancel);
  return (
    <Aria.ModalOverlay isOpen isDismissable={!submit} onOpenChange={close} className={styles.overlay}>
      <Aria.Modal className={classes(styles.modal, wide && styles.wide)}>
        <Aria.Dialog>
          <form
            noValidate
            className={styles.form}
            onSubmit={(event) => {
              event.preventDefault();
              // React would hand the event on to a form that this dialog was opened from.
              event.stopPropagation();
              if (!write?.isPending) submit?.onSubmit();
            }}
          >
            <Aria.Heading slot="title" className={styles.title}>
              {title}
            </Aria.Heading>
            <div className={styles.body}>
              {children}
              <ErrorNotice error={error ?? write?.error} />
            </div>
            <div className={styles.actions} onClickCapture={ignoreSecondClick}>
              {actions}
              <Button onPress={close}>{cancel ?? t(submit ? 'cancel' : 'close')}</Button>
              {submit && (
                <Button
                  type="submit"
                  variant={submit.isDanger ? 'danger' : 'primary'}
                  isPending={write?.isPending}
                  isDisabled={submit.isDisabled}
                  autoFocus={submit.autoFocus}
                >
                  {submit.label ?? t('save')}
                </Button>
              )}
            </div>
          </form>
        </Aria.Dialog>
      </Aria.Modal>
    </Aria.ModalOverlay>
  );
}
