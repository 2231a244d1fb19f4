import { useSyncExternalStore } from 'react';
import type { SceneSettings } from '../../../core/api/scene-settings.ts';

const query = (): MediaQueryList => matchMedia('(prefers-reduced-motion: reduce)');

function subscribe(onChange: () => void): () => void {
  const preference = query();
  preference.addEventListener('change', onChange);
  return () => preference.removeEventListener('change', onChange);
}

/** Whether motion is reduced, by the setting or else by the system's preference. */
export function useCalm(motion: SceneSettings['motion']): boolean {
  const system = useSyncExternalStore(subscribe, () => query().matches);
  return motion === 'system' ? system : motion === 'reduced';
}
