// The benchmark runs this in a page of its own. It is no part of the app's bundle.

import type { PlaceName } from '../../../../core/api/scene-settings.ts';
import type { Controller } from '../../../../core/game/match/driver.ts';
import type { MatchEvent } from '../../../../core/game/match/events.ts';
import { createOpponent } from '../../../../core/game/opponent/opponent.ts';
import { plan } from '../../../../core/game/opponent/planner.ts';
import { playMatch } from '../../../../core/game/opponent/simulate.ts';
import { loadPhysics } from '../../../../core/game/table/world.ts';
import { type Level, SIDES, type Side } from '../../../../core/vocabulary.ts';
import { bankOf } from '../../sound/bank.ts';
import { Mixer, type Volumes } from '../../sound/mixer.ts';
import type { SoundSituation } from '../../sound/situation.ts';
import { FULL_RATE, levelOf, peakOf, several } from '../../sound/synthesis/signals.ts';
import { type CameraSubject, nextSubject } from '../camera/subject.ts';

export interface Frame {
  readonly time: number;
  readonly events: readonly MatchEvent[];
  readonly situation: SoundSituation;
}

export interface Listening extends Volumes {
  readonly place: PlaceName;
  readonly favourite?: Side;
}

const FRAME_SECONDS = 1 / 30;
/** The last cheer dies away in this time. */
const AFTERWARDS = 6;
/** The mixer is fed this many seconds ahead. With a whole match's sounds waiting in the graph, rendering would crawl. */
const STRETCH = 2;
/** Silence is judged in windows of this many seconds. */
const WINDOW = 0.05;

/** Plays a match between two computers, and notes what the mixer would be told in each frame. */
export async function recordMatch(level: Level, seed: number): Promise<Frame[]> {
  await loadPhysics();
  const frames: Frame[] = [];
  let events: MatchEvent[] = [];
  let subject: CameraSubject | null = null;
  const note: Controller = (match) => {
    const view = match.view();
    if (view.realSeconds < frames.length * FRAME_SECONDS) return;
    subject = nextSubject(subject, view, false);
    const live = { view, people: [], isPractice: false };
    const shotIsOn = subject?.shotIsOn ?? false;
    const situation = { live, isReplay: false, isStill: false, shotIsOn, favourite: undefined, across: 1 };
    frames.push({ time: view.realSeconds, events, situation });
    events = [];
  };
  const computers = SIDES.map((side) => createOpponent({ side, level, seed, think: plan }));
  playMatch([note, ...computers], { seed, onEvent: (event) => events.push(event) });
  const last = frames.at(-1);
  return last
    ? [...frames, { time: last.time + FRAME_SECONDS, events, situation: { ...last.situation, isStill: true } }]
    : [];
}

export async function renderMatch(frames: readonly Frame[], listening: Listening): Promise<AudioBuffer> {
  const seconds = (frames.at(-1)?.time ?? 0) + AFTERWARDS;
  const context = new OfflineAudioContext(2, Math.round(seconds * FULL_RATE), FULL_RATE);
  const mixer = new Mixer(context, await bankOf(listening.place), listening);
  for (const [stretch, some] of Map.groupBy(frames, ({ time }) => Math.floor(time / STRETCH))) {
    void context.suspend(stretch * STRETCH).then(() => {
      for (const { time, events, situation } of some) {
        mixer.follow(time, events, { ...situation, favourite: listening.favourite });
      }
      return context.resume();
    });
  }
  return context.startRendering();
}

/** The highest sample, and the most seconds on end for which both channels stay under `silence`, as a root mean square. */
export function judge(sound: AudioBuffer, silence: number): { peak: number; longestSilence: number; seconds: number } {
  const channels = several(sound.numberOfChannels, (channel) => sound.getChannelData(channel));
  const size = WINDOW * sound.sampleRate;
  let [run, longest] = [0, 0];
  for (let start = 0; start < sound.length; start += size) {
    run = channels.every((wave) => levelOf(wave.subarray(start, start + size)) < silence) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return { peak: Math.max(...channels.map(peakOf)), longestSilence: longest * WINDOW, seconds: sound.duration };
}
