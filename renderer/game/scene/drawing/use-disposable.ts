import { type DependencyList, useEffect, useMemo } from 'react';

interface HoldsMemory {
  dispose(): void;
}

/** Builds a geometry, material or texture, and frees its graphics memory when it is replaced or unmounted. */
export function useDisposable<T extends HoldsMemory | null>(build: () => T, dependencies: DependencyList): T {
  const value = useMemo(build, dependencies);
  useEffect(() => () => value?.dispose(), [value]);
  return value;
}
