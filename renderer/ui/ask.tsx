import type { ReactNode } from 'react';
import { Dialog } from './dialog.tsx';
import { askWith } from './dialogs.tsx';

interface Question {
  readonly title: string;
  readonly text?: ReactNode;
  /** The label of the button that says yes. */
  readonly yes: string;
  readonly isDanger?: boolean;
}

/** Stands in for `window.confirm`, which can freeze inputs in Electron on Windows. */
export async function ask({ title, text, yes, isDanger }: Question): Promise<boolean> {
  const agreed = await askWith<true>((answer) => (
    <Dialog title={title} submit={{ label: yes, isDanger, autoFocus: !isDanger, onSubmit: () => answer(true) }}>
      {text}
    </Dialog>
  ));
  return agreed ?? false;
}
