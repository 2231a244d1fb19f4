import { useEffect, useEffectEvent } from 'react';
import type { SceneSettings } from '../../../core/api/scene-settings.ts';
import type { SceneModel } from '../scene/scene-model.ts';
import { cuesFor } from './cues.ts';
import { Speaker } from './speaker.ts';

const REPLAY_SPEED = 0.55;

/** Sounds the events that the scene is given. While muted, no audio device is held open. */
export function useTableSound(model: SceneModel, { volume, muted }: Pick<SceneSettings, 'volume' | 'muted'>): void {
  const currentVolume = useEffectEvent(() => volume);
  useEffect(() => {
    if (muted) return;
    const speaker = new Speaker();
    const stopListening = model.listen((events) => {
      speaker.setVolume(currentVolume());
      for (const cue of cuesFor(events)) {
        speaker.play(
          { ...cue, along: cue.along * model.projection.directions().right.x },
          model.playback ? REPLAY_SPEED : 1,
        );
      }
    });
    return () => {
      stopListening();
      speaker.close();
    };
  }, [model, muted]);
}
