import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Dialog } from './dialog.tsx';

interface Question {
  readonly title: string;
  readonly text?: ReactNode;
  /** The label of the button that says yes. */
  readonly yes: string;
  readonly isDanger?: boolean;
}

const useOpenQuestion = create<{ open?: Question & { answer(yes: boolean): void } }>(() => ({}));

/** Stands in for `window.confirm`, which can freeze inputs in Electron on Windows. */
export function ask(question: Question): Promise<boolean> {
  useOpenQuestion.getState().open?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      useOpenQuestion.setState({ open: undefined });
      resolve(yes);
    };
    useOpenQuestion.setState({ open: { ...question, answer } });
  });
}

export function OpenQuestion(): ReactNode {
  const { open } = useOpenQuestion();
  if (!open) return null;
  const { title, text, yes, isDanger, answer } = open;
  return (
    <Dialog
      title={title}
      onClose={() => answer(false)}
      submit={{ label: yes, isDanger, autoFocus: !isDanger, onSubmit: () => answer(true) }}
    >
      {text}
    </Dialog>
  );
}
