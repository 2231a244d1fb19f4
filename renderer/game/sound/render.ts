import type { SceneSettings } from '../../../core/api/scene-settings.ts';
import type { MatchEvent } from '../../../core/game/match/events.ts';
import type { Side } from '../../../core/vocabulary.ts';
import { bankOf } from './bank.ts';
import { FADE, Mixer } from './mixer.ts';
import type { SoundSituation } from './situation.ts';
import { FULL_RATE } from './synthesis/signals.ts';

/** A clip is played elsewhere, so its louder part gets full volume, and only the balance comes from the settings. */
function balanced({ volume, crowdVolume }: Pick<SceneSettings, 'volume' | 'crowdVolume'>): [number, number] {
  const louder = Math.max(volume, crowdVolume);
  return louder > 0 ? [volume / louder, crowdVolume / louder] : [1, 1];
}

/**
 * The sound of a reel of replays, in stereo, whether or not the app is muted.
 * `favourite` is the side that people played against a computer.
 */
export async function renderSound(
  timeline: readonly { readonly time: number; readonly event: MatchEvent }[],
  seconds: number,
  settings: Pick<SceneSettings, 'place' | 'volume' | 'crowdVolume'>,
  favourite?: Side,
): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, Math.max(1, Math.round(seconds * FULL_RATE)), FULL_RATE);
  const [volume, crowdVolume] = balanced(settings);
  const mixer = new Mixer(context, await bankOf(settings.place), { volume, crowdVolume });
  const situation: SoundSituation = {
    live: null,
    isReplay: true,
    isStill: false,
    shotIsOn: false,
    favourite,
    across: 0,
  };
  mixer.follow(0, [], situation);
  // Events count as one frame's if they fall into the same sixtieth of a second, as they would on screen.
  const inOrder = timeline.filter(({ time }) => time >= 0 && time < seconds).toSorted((a, b) => a.time - b.time);
  for (const frame of Map.groupBy(inOrder, ({ time }) => Math.floor(time * 60)).values()) {
    const events = frame.map(({ event }) => event);
    mixer.follow(frame[0]?.time ?? 0, events, situation);
  }
  mixer.fadeOut(Math.max(0, seconds - FADE));
  return context.startRendering();
}
