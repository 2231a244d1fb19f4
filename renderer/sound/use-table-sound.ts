import { useEffect, useEffectEvent } from 'react';
import type { SceneSettings } from '../../core/api/scene-settings.ts';
import type { Stage } from '../scene/stage.ts';
import { cuesFor } from './cues.ts';
import { Speaker } from './speaker.ts';

const REPLAY_SPEED = 0.55;

/** Sounds whatever the stage hears. While muted, no audio device is held open. */
export function useTableSound(stage: Stage, { volume, muted }: Pick<SceneSettings, 'volume' | 'muted'>): void {
  const currentVolume = useEffectEvent(() => volume);
  useEffect(() => {
    if (muted) return;
    const speaker = new Speaker();
    const stopListening = stage.listen((events) => {
      speaker.setVolume(currentVolume());
      for (const cue of cuesFor(events)) {
        speaker.play({ ...cue, along: cue.along * stage.view.directions().right.x }, stage.playback ? REPLAY_SPEED : 1);
      }
    });
    return () => {
      stopListening();
      speaker.close();
    };
  }, [stage, muted]);
}
