import type { Random } from '../../../../core/random.ts';
import { amplify, LOW_RATE, levelOf, noise, several, swell, TURN, type Wave } from './signals.ts';

/** The first three resonances of the mouth for each vowel, in Hz. */
const VOWELS = {
  a: [760, 1250, 2550],
  e: [520, 1800, 2500],
  i: [320, 2200, 2900],
  o: [500, 880, 2500],
  u: [340, 760, 2350],
} as const;
export type Vowel = keyof typeof VOWELS;

const BANDWIDTHS = [130, 160, 260] as const;

/** Something that one person says or calls. */
export interface Utterance {
  readonly seconds: number;
  /** They follow each other evenly. */
  readonly vowels: readonly Vowel[];
  /** From 0 for one long call, to 1 for a mouth that closes between syllables. */
  readonly closure: number;
  /** The pitch as a multiple of the speaking voice's, at even steps from start to end. */
  readonly tune: readonly number[];
  /** From 0 for a clear voice to 1 for a whisper. */
  readonly breath: number;
  /** The seconds in which it sets in, and in which it dies away. */
  readonly attack: number;
  readonly release: number;
}

/** Pitch, mouth and loudness are worked out anew after this many samples. */
const STRIDE = 32;

/** Glides through evenly spaced values as `share` goes from 0 to 1. */
function along(values: readonly number[], share: number): number {
  const place = Math.min(1, Math.max(0, share)) * (values.length - 1);
  const before = values[Math.floor(place)] ?? 0;
  return before + ((values[Math.ceil(place)] ?? 0) - before) * swell(place % 1, 0, 1, 2, 1);
}

class Resonance {
  #feedback = 0;
  #damping = 0;
  #last = 0;
  #beforeLast = 0;

  tune(frequency: number, bandwidth: number): void {
    const radius = Math.exp((-Math.PI * bandwidth) / LOW_RATE);
    this.#feedback = 2 * radius * Math.cos((TURN * frequency) / LOW_RATE);
    this.#damping = radius * radius;
  }

  pass(input: number): number {
    const now = input + this.#feedback * (this.#last - input) - this.#damping * (this.#beforeLast - input);
    this.#beforeLast = this.#last;
    this.#last = now;
    return now;
  }
}

/** A sawtooth with its edge rounded over one sample to each side, which keeps it from aliasing. */
function buzz(phase: number, step: number): number {
  const [after, before] = [Math.max(0, 1 - phase / step), Math.max(0, 1 - (1 - phase) / step)];
  return 2 * phase - 1 + after * after - before * before;
}

/** The buzz of the vocal folds and some breath, shaped by the mouth. Its level is 1. */
export function speak(random: Random, isHigh: boolean, utterance: Utterance): Wave {
  const { seconds, vowels, closure, tune, breath, attack, release } = utterance;
  const pitch = isHigh ? random.between(175, 230) : random.between(100, 140);
  const size = isHigh ? 1.14 : 1;
  const mouth = BANDWIDTHS.map((bandwidth, index) => ({
    bandwidth,
    track: vowels.map((vowel) => size * (VOWELS[vowel][index] ?? 0)),
    resonance: new Resonance(),
  }));
  const stresses = several(vowels.length, () => 1 - closure * random.between(0, 0.6));
  const air = noise(random);
  const wave = new Float32Array(Math.round(seconds * LOW_RATE));
  let [phase, waver, level] = [0, 0, 0];
  for (let start = 0; start < wave.length; start += STRIDE) {
    const [time, share] = [start / LOW_RATE, start / wave.length];
    waver = 0.97 * waver + 0.012 * air();
    const step = (pitch * along(tune, share) * (1 + waver)) / LOW_RATE;
    const opening = 1 - closure * Math.cos(Math.PI * share * vowels.length) ** 4;
    const wanted = opening * along(stresses, share) * swell(time, 0, attack, seconds - 0.01, release);
    for (const { resonance, track, bandwidth } of mouth) resonance.tune(along(track, share), bandwidth);
    for (let index = start; index < Math.min(wave.length, start + STRIDE); index++) {
      phase = (phase + step) % 1;
      level += (wanted - level) / STRIDE;
      let sample = (1 - breath) * buzz(phase, step) + breath * air();
      for (const { resonance } of mouth) sample = resonance.pass(sample);
      wave[index] = level * sample;
    }
  }
  return amplify(wave, 1 / levelOf(wave));
}
