import { useEffect, useEffectEvent } from 'react';
import { useSettings } from '../../../api/settings.ts';

/** Loads the table's code and prepares its scene while the players read the set-up screen. */
export function usePreparedTable(): void {
  const [scene] = useSettings('scene');
  const settings = useEffectEvent(() => scene);
  useEffect(() => {
    const mounted = new AbortController();
    Promise.all([import('../../scene/prepare.ts'), import('../match/match-screen.tsx')])
      .then(([{ prepareScene }]) => prepareScene(settings(), mounted.signal))
      // Should it fail, the match's own route says so.
      .catch(() => undefined);
    return () => mounted.abort();
  }, []);
}
