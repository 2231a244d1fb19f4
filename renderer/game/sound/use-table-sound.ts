import { useEffect, useEffectEvent, useRef } from 'react';
import type { SceneSettings } from '../../../core/api/scene-settings.ts';
import type { SceneModel } from '../scene/scene-model.ts';
import { bankOf } from './bank.ts';
import { Speaker } from './speaker.ts';

/** Sounds what the scene shows. While muted, no audio device is held open. */
export function useTableSound(model: SceneModel, { place, volume, crowdVolume, muted }: SceneSettings): void {
  const speaker = useRef<Speaker | null>(null);
  const volumes = useEffectEvent(() => ({ volume, crowdVolume }));
  useEffect(() => {
    if (muted) return;
    let isWanted = true;
    bankOf(place).then((bank) => {
      if (isWanted) speaker.current = new Speaker(model, bank, volumes());
    }, reportError);
    return () => {
      isWanted = false;
      speaker.current?.close();
      speaker.current = null;
    };
  }, [model, place, muted]);
  useEffect(() => speaker.current?.setVolumes({ volume, crowdVolume }), [volume, crowdVolume]);
}
