import type { Random } from '../../../../core/random.ts';

/** Samples a second: of the mix and the table's sounds, and of the crowd and the room, which have no high notes. */
export const FULL_RATE = 48_000;
export const LOW_RATE = 16_000;

export const TURN = 2 * Math.PI;

export type Wave = Float32Array<ArrayBuffer>;

/** One or two channels of equal length. */
export interface Samples {
  readonly rate: number;
  readonly channels: readonly Wave[];
}

/** A sound's value at a time. It must be called once for each sample, in order. */
export type SoundSignal = (time: number) => number;

export function waveOf(seconds: number, rate: number, signal: SoundSignal): Wave {
  const wave = new Float32Array(Math.round(seconds * rate));
  for (let index = 0; index < wave.length; index++) wave[index] = signal(index / rate);
  return wave;
}

/** White noise from -1 to 1. A linear congruence is good enough for the ear, and many times quicker than `random`. */
export function noise(random: Random): () => number {
  let state = random.integer(1, 2 ** 30);
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return state / 2 ** 31;
  };
}

/** Noise round a frequency; the higher `sharpness`, the more it rings. */
export function band(random: Random, rate: number, frequency: number, sharpness: number): () => number {
  const input = noise(random);
  const radius = Math.exp((-Math.PI * frequency) / sharpness / rate);
  const feedback = 2 * radius * Math.cos((TURN * frequency) / rate);
  const gain = Math.sqrt(1 - radius * radius) * Math.sin((TURN * frequency) / rate);
  let last = 0;
  let beforeLast = 0;
  return () => {
    const now = gain * input() + feedback * last - radius * radius * beforeLast;
    beforeLast = last;
    last = now;
    return now;
  };
}

/** Rises from `start` over `attack`, and falls to nothing at `end` over `release`. */
export function swell(time: number, start: number, attack: number, end: number, release: number): number {
  const level = Math.max(0, Math.min(1, (time - start) / attack, (end - time) / release));
  return level * level * (3 - 2 * level);
}

export function peakOf(wave: Wave): number {
  let peak = 0;
  for (let index = 0; index < wave.length; index++) peak = Math.max(peak, Math.abs(wave[index] ?? 0));
  return peak;
}

/** The root mean square. */
export function levelOf(wave: Wave): number {
  let energy = 0;
  for (let index = 0; index < wave.length; index++) energy += (wave[index] ?? 0) ** 2;
  return Math.sqrt(energy / wave.length);
}

/** Changes the wave itself, and returns it. */
export function amplify(wave: Wave, gain: number): Wave {
  for (let index = 0; index < wave.length; index++) wave[index] = gain * (wave[index] ?? 0);
  return wave;
}

export const several = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: Math.round(count) }, (_, index) => make(index));

export function oneOf<Item>(random: Random, items: readonly Item[]): Item {
  const item = items[random.integer(0, items.length - 1)];
  if (item === undefined) throw new RangeError('There is nothing to choose from.');
  return item;
}
