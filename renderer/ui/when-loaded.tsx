import { type ReactNode, Suspense, useDeferredValue } from 'react';

/**
 * `Suspense` for what usually loads at once. React holds a fallback for at least 300 ms once loading has brought it up,
 * so this shows it beforehand, and renders the children in the background.
 */
export function WhenLoaded({ fallback, children }: { fallback?: ReactNode; children: ReactNode }): ReactNode {
  const isMounted = useDeferredValue(true, false);
  return <Suspense fallback={fallback}>{isMounted ? children : fallback}</Suspense>;
}
