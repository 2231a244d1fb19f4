import { useEffect, useEffectEvent } from 'react';
import type { Venue } from '../../../../core/api/scene-settings.ts';
import { useSettings } from '../../../api/settings.ts';

/** Loads the table's code and prepares its scene while the players read the set-up screen. */
export function usePreparedTable({ place, host }: Venue = {}): void {
  const [scene] = useSettings('scene');
  const settings = useEffectEvent(() => scene);
  useEffect(() => {
    const mounted = new AbortController();
    Promise.all([import('../../scene/prepare.ts'), import('../match/match-screen.tsx')])
      .then(([{ prepareScene }]) => prepareScene({ ...settings(), ...(place && { place }), host }, mounted.signal))
      // A failure can be ignored here, since the match's own route will report it.
      .catch(() => undefined);
    return () => mounted.abort();
  }, [place, host]);
}
