import { useEffect, useState } from 'react';
import type { Cheering } from '../drawing/materials.ts';
import { usePhase, useScene } from '../scene-context.ts';

const CHEER_SECONDS = 3;

/** How the crowd moves: it sits still, but for a few seconds after a goal. */
export function useCheering(): Cheering {
  const { model, calm } = useScene();
  const [cheering] = useState<Cheering>(() => ({ share: { value: 1 } }));

  useEffect(() => {
    if (calm) return;
    const stopListening = model.listen((events) => {
      if (events.some((event) => event.type === 'moment' && event.moment.kind === 'goal')) cheering.share.value = 0;
    });
    return () => {
      stopListening();
      cheering.share.value = 1;
    };
  }, [model, calm, cheering]);

  usePhase('actors', (seconds) => {
    cheering.share.value = Math.min(1, cheering.share.value + seconds / CHEER_SECONDS);
  });
  return cheering;
}
