import { Fragment, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';

export interface Closable {
  onClose(): void;
}

interface OpenDialog {
  readonly key: string;
  readonly node: ReactNode;
}

const useDialogs = create<readonly OpenDialog[]>(() => []);

/** The dialog belongs to the page, so it outlives the row that opened it when a result moves that row away. */
export function openDialog(draw: (close: () => void) => ReactNode): void {
  const key = crypto.randomUUID();
  const close = (): void => useDialogs.setState((open) => open.filter((dialog) => dialog.key !== key), true);
  useDialogs.setState((open) => [...open, { key, node: draw(close) }], true);
}

export const useDialogCount = (): number => useDialogs((open) => open.length);

export function OpenDialogs(): ReactNode {
  useEffect(() => () => useDialogs.setState([], true), []);
  return useDialogs().map(({ key, node }) => <Fragment key={key}>{node}</Fragment>);
}
