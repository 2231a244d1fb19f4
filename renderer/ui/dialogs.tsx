import { type ComponentType, createContext, Fragment, type ReactNode, use, useEffect } from 'react';
import { create } from 'zustand';

interface OpenDialog {
  readonly key: string;
  readonly node: ReactNode;
  /** True if the page's `OpenDialogs` renders it, false if the window's does. */
  readonly inPage: boolean;
  dismiss(): void;
}

const useDialogs = create<readonly OpenDialog[]>(() => []);
const CloseContext = createContext(() => {});
let pagesWithDialogs = 0;

/** Opens a dialog on top of the others. Its answer is null if it is closed without one, as by leaving the screen. */
export function askWith<Answer>(draw: (answer: (value: Answer | null) => void) => ReactNode): Promise<Answer | null> {
  return new Promise((resolve) => {
    const key = crypto.randomUUID();
    const answer = (value: Answer | null): void => {
      useDialogs.setState((open) => open.filter((dialog) => dialog.key !== key), true);
      resolve(value);
    };
    const dismiss = (): void => answer(null);
    const node = <CloseContext value={dismiss}>{draw(answer)}</CloseContext>;
    const dialog = { key, node, inPage: pagesWithDialogs > 0, dismiss };
    useDialogs.setState((open) => [...open, dialog], true);
  });
}

/** The dialog belongs to the screen, so it outlives the row that opened it when a change moves that row away. */
export const openDialog = (dialog: ReactNode): void => void askWith(() => dialog);

/** Closes the dialog that the caller is in, after running `before`. */
export function useClose(before?: () => void): () => void {
  const close = use(CloseContext);
  return () => {
    before?.();
    close();
  };
}

export const useDialogCount = (): number => useDialogs((open) => open.length);

interface Props {
  inPage?: boolean;
  /** Wraps each dialog. */
  Around?: ComponentType<{ children: ReactNode }>;
}

/** The window has one of these. A page whose dialogs need its context adds its own, and draws them while it shows. */
export function OpenDialogs({ inPage = false, Around = Fragment }: Props): ReactNode {
  useEffect(() => {
    pagesWithDialogs += Number(inPage);
    return () => {
      pagesWithDialogs -= Number(inPage);
      for (const dialog of useDialogs.getState()) if (dialog.inPage === inPage) dialog.dismiss();
    };
  }, [inPage]);
  return useDialogs().map((dialog) => dialog.inPage === inPage && <Around key={dialog.key}>{dialog.node}</Around>);
}
