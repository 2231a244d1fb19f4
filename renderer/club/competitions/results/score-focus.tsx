import { type ReactNode, useEffect, useRef } from 'react';
import { useDialogCount } from '../../../ui/dialogs.tsx';

const fieldsIn = (scope: Element | null | undefined): HTMLInputElement[] => [
  ...(scope?.querySelectorAll<HTMLInputElement>('input[data-score]:not([readonly], [hidden] *)') ?? []),
];

export const focusFirstScore = (scope: Element | null): void => fieldsIn(scope)[0]?.focus();

/** Focuses the next or the previous score field of the same list, wrapping round at the ends. */
export function focusNeighbour(field: HTMLInputElement, step: 1 | -1): void {
  const fields = fieldsIn(field.closest('[data-scores]'));
  fields.at((fields.indexOf(field) + step) % fields.length)?.focus();
}

/** A list of score fields. When the focused field disappears with its match, the first remaining one gets the focus. */
export function ScoreFields({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  const scope = useRef<HTMLDivElement>(null);
  useDialogCount();
  useEffect(() => {
    // A frame later, so that a dialog that has closed can first hand the focus back to its button.
    const frame = requestAnimationFrame(() => {
      if (document.activeElement === document.body) fieldsIn(scope.current)[0]?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  });
  return (
    <div ref={scope} data-scores className={className}>
      {children}
    </div>
  );
}
