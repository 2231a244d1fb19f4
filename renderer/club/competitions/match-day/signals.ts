import { useEffect } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { HallClock } from '../../../../core/club/competitions/hall-clock.ts';
import { comingSignals, type Signal } from './signal-times.ts';

/** Each signal's pitch and the lengths of its blasts in seconds: they differ in rhythm, to be told apart in a loud hall. */
const SOUNDS: Readonly<Record<Signal, { hertz: number; blasts: readonly number[] }>> = {
  'kick-off': { hertz: 880, blasts: [0.7] },
  'last-minute': { hertz: 1320, blasts: [0.18] },
  'half-time': { hertz: 660, blasts: [0.45, 0.9] },
  'full-time': { hertz: 660, blasts: [0.45, 0.45, 1.5] },
};
const GAP_SECONDS = 0.18;
const RAMP_SECONDS = 0.02;
const LOUDNESS = 0.35;

/**
 * After a reload a browser keeps the sound blocked until the next key or click. Muting outlasts a reload but not the
 * window, so that no evening starts silent.
 */
export const useSignalSound = create(
  persist(() => ({ isMuted: false, isBlocked: false }), {
    name: 'hall-signals',
    storage: createJSONStorage(() => sessionStorage),
    partialize: ({ isMuted }) => ({ isMuted }),
  }),
);

let openedAudio: AudioContext | undefined;

function audio(): AudioContext {
  if (openedAudio) return openedAudio;
  const context = new AudioContext();
  const report = (): void => void useSignalSound.setState({ isBlocked: context.state === 'suspended' });
  context.addEventListener('statechange', report);
  if (!navigator.userActivation.hasBeenActive) report();
  for (const gesture of ['click', 'keydown']) addEventListener(gesture, () => void context.resume(), { capture: true });
  openedAudio = context;
  return context;
}

export function sound(signal: Signal): void {
  const context = audio();
  const { isMuted, isBlocked } = useSignalSound.getState();
  // A blocked signal would be heard later, at a wrong moment.
  if (isMuted || isBlocked) return;
  let start = context.currentTime;
  for (const seconds of SOUNDS[signal].blasts) {
    const tone = new OscillatorNode(context, { type: 'square', frequency: SOUNDS[signal].hertz });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(LOUDNESS, start, RAMP_SECONDS / 3);
    volume.gain.setTargetAtTime(0, start + seconds - RAMP_SECONDS, RAMP_SECONDS / 3);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
    start += seconds + GAP_SECONDS;
  }
}

const timers = new Map<number, ReturnType<typeof setTimeout>[]>();

export function cancelSignals(competitionId: number): void {
  for (const timer of timers.get(competitionId) ?? []) clearTimeout(timer);
  timers.delete(competitionId);
}

/** The timers outlive the screen, so that the half ends audibly wherever in the app the organiser is. */
export function useSignals(competitionId: number, clock: HallClock | undefined): void {
  useEffect(() => {
    if (!clock) return;
    cancelSignals(competitionId);
    const coming = comingSignals(clock, Date.now());
    if (coming.length > 0) audio();
    timers.set(
      competitionId,
      coming.map(({ signal, inMs }) => setTimeout(() => sound(signal), inMs)),
    );
  }, [competitionId, clock]);
}
