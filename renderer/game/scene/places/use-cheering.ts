import { useThree } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { roomHasChanged } from '../drawing/backdrop.ts';
import type { Cheering } from '../drawing/materials.ts';
import { usePhase, useScene } from '../scene-context.ts';

const CHEER_SECONDS = 3;

/** How the crowd moves: it sits still, but for a few seconds after a goal. */
export function useCheering(): Cheering {
  const { model, calm } = useScene();
  const scene = useThree((state) => state.scene);
  const [cheering] = useState<Cheering>(() => ({ share: { value: 1 } }));

  useEffect(() => {
    if (calm) return;
    return model.listen((events) => {
      if (events.some((event) => event.type === 'moment' && event.moment.kind === 'goal')) cheering.share.value = 0;
    });
  }, [model, calm, cheering]);

  usePhase('actors', (seconds) => {
    if (cheering.share.value === 1) return;
    cheering.share.value = calm ? 1 : Math.min(1, cheering.share.value + seconds / CHEER_SECONDS);
    roomHasChanged(scene);
  });
  return cheering;
}
