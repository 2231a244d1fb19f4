import { useSyncExternalStore } from 'react';

/** Routes live wholly in the hash, query included, so that both hosts serve one page. */
const currentRoute = (): string => location.hash.slice(1) || '/';

export const hrefOf = (route: string): string => `#${route}`;

export function navigate(route: string, { replace = false }: { replace?: boolean } = {}): void {
  if (replace) location.replace(hrefOf(route));
  else location.hash = route;
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useRoutePath(): string {
  return useSyncExternalStore(subscribe, () => currentRoute().split('?')[0] ?? '/');
}

export function useRouteQuery(): string {
  return useSyncExternalStore(subscribe, () => currentRoute().split('?')[1] ?? '');
}
