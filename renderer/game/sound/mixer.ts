import type { SceneSettings } from '../../../core/api/scene-settings.ts';
import type { MatchEvent } from '../../../core/game/match/events.ts';
import { createRandom } from '../../../core/random.ts';
import { ACOUSTICS } from './acoustics.ts';
import type { Bank } from './bank.ts';
import { SoundDirector } from './director.ts';
import type { Mood } from './mood.ts';
import type { SoundSituation } from './situation.ts';
import { type Cue, isReaction, type Loop } from './sounds.ts';
import { oneOf } from './synthesis/signals.ts';

export type Volumes = Pick<SceneSettings, 'volume' | 'crowdVolume'>;

/** The seconds in which the whole mix fades in or out. */
export const FADE = 0.15;

/** Each loop plays at both speeds at once. They drift apart, so that the ear finds no point at which it repeats. */
const LOOP_SPEEDS = [1.03, 0.943];
/** The crowd is heard from across the room: duller than the table, which keeps clear of it, and with more echo. */
const CROWD_CUTOFF = 3800;
const CROWD_ECHO = 2;
/** A smaller change of mood than this is not worth a new instruction to the audio thread. */
const LEAST_CHANGE = 0.02;

/** Plays a table's sound: live on an `AudioContext`, and for a clip on an `OfflineAudioContext`. Times are the context's. */
export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #bank: Bank;
  readonly #director = new SoundDirector();
  readonly #random = createRandom(1);
  readonly #output: GainNode;
  readonly #effects: GainNode;
  readonly #crowd: GainNode;
  readonly #murmur: GainNode;
  readonly #clamour: GainNode;
  readonly #lastTakes = new Map<Cue['sound'], AudioBuffer>();
  /** The latest of each reaction from each stand. */
  readonly #reactions = new Map<string, GainNode>();
  #mood: Mood | null = null;

  constructor(context: BaseAudioContext, bank: Bank, { volume, crowdVolume }: Volumes) {
    this.#context = context;
    this.#bank = bank;
    const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 3, ratio: 20, attack: 0.001 });
    this.#output = new GainNode(context, { gain: 0 });
    limiter.connect(this.#output).connect(context.destination);
    this.#output.gain.setTargetAtTime(0.8, context.currentTime, FADE / 8);

    const room = new ConvolverNode(context, { buffer: bank.takes.get('echo')?.[0], disableNormalization: true });
    room.connect(limiter);
    const inRoom = (source: AudioNode, echo: number): void => {
      source.connect(limiter);
      source.connect(new GainNode(context, { gain: echo * ACOUSTICS[bank.place].echo })).connect(room);
    };
    this.#effects = new GainNode(context, { gain: volume ** 2 });
    this.#crowd = new GainNode(context, { gain: crowdVolume ** 2 });
    inRoom(this.#effects, 1);
    inRoom(this.#crowd.connect(new BiquadFilterNode(context, { frequency: CROWD_CUTOFF, Q: -3 })), CROWD_ECHO);

    this.#loop('room', 1);
    this.#murmur = this.#loop('murmur', 0);
    this.#clamour = this.#loop('clamour', 0);
  }

  /** A volume is squared, so that the steps of its slider sound even. */
  setVolumes({ volume, crowdVolume }: Volumes): void {
    this.#effects.gain.setTargetAtTime(volume ** 2, this.#context.currentTime, 0.02);
    this.#crowd.gain.setTargetAtTime(crowdVolume ** 2, this.#context.currentTime, 0.02);
  }

  /** Takes the events since the last call, and the situation after them. Calls must come in the order of their times. */
  follow(time: number, events: readonly MatchEvent[], situation: SoundSituation): void {
    const { cues, mood } = this.#director.follow(events, situation);
    for (const cue of cues) this.#play(time, cue);
    this.#setMood(time, mood);
  }

  /** It is silent `FADE` seconds after `time`. */
  fadeOut(time: number): void {
    this.#output.gain.setTargetAtTime(0, time, FADE / 8);
  }

  #loop(loop: Loop, gain: number): GainNode {
    const level = new GainNode(this.#context, { gain });
    const buffer = oneOf(this.#random, this.#bank.takes.get(loop) ?? []);
    for (const [index, playbackRate] of LOOP_SPEEDS.entries()) {
      const source = new AudioBufferSourceNode(this.#context, { buffer, playbackRate, loop: true });
      source.connect(level);
      source.start(0, (index * buffer.duration) / LOOP_SPEEDS.length);
    }
    level.connect(this.#crowd);
    return level;
  }

  #setMood(time: number, mood: Mood): void {
    const before = this.#mood;
    if (before?.murmur === mood.murmur && Math.abs(before.clamour - mood.clamour) < LEAST_CHANGE) return;
    this.#mood = mood;
    // The crowd is there from the start.
    const seconds = before ? mood.seconds : 0.02;
    this.#murmur.gain.setTargetAtTime(mood.murmur, time, seconds);
    this.#clamour.gain.setTargetAtTime(mood.clamour, time, seconds);
  }

  /** Never the same one twice running, if there is a choice. */
  #takeOf(sound: Cue['sound']): AudioBuffer {
    const takes = this.#bank.takes.get(sound) ?? [];
    const fresh = takes.filter((take) => takes.length === 1 || take !== this.#lastTakes.get(sound));
    const take = oneOf(this.#random, fresh);
    this.#lastTakes.set(sound, take);
    return take;
  }

  #play(time: number, { sound, loudness, pan, speed }: Cue): void {
    const context = this.#context;
    const playbackRate = speed * (sound === 'tick' ? 1 : this.#random.between(0.97, 1.03));
    const source = new AudioBufferSourceNode(context, { buffer: this.#takeOf(sound), playbackRate });
    const level = new GainNode(context, { gain: loudness });
    const place = new StereoPannerNode(context, { pan });
    source.connect(level);
    if (isReaction(sound)) {
      // People cannot cheer twice at once, as they would if a viewer went over a goal again and again.
      this.#reactions.get(`${sound} ${pan}`)?.gain.setTargetAtTime(0, time, 0.3);
      this.#reactions.set(`${sound} ${pan}`, level);
      level.connect(place).connect(this.#crowd);
    } else {
      // A soft touch is duller than a hard one, not only quieter.
      const tone = new BiquadFilterNode(context, { frequency: 2000 + 14_000 * loudness ** 2, Q: -3 });
      level.connect(tone).connect(place).connect(this.#effects);
    }
    source.onended = () => place.disconnect();
    source.start(time);
  }
}
