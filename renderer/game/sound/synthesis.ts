import { createRandom, type Random } from '../../../core/random.ts';
import type { Sound } from './cues.ts';

/** Every sound is computed sample by sample, so the app carries no recordings. */
export const SAMPLE_RATE = 32_000;

const TURN = 2 * Math.PI;

/** A sound's value at a time. It must be called once for each sample, in order. */
type Signal = (time: number) => number;

/** Noise round a frequency; the higher `sharpness`, the more it rings. */
function band(
  random: Random,
  frequency: number,
  sharpness: number,
  input: Signal = () => random.between(-1, 1),
): Signal {
  const radius = Math.exp((-Math.PI * frequency) / sharpness / SAMPLE_RATE);
  const feedback = 2 * radius * Math.cos((TURN * frequency) / SAMPLE_RATE);
  const gain = Math.sqrt(1 - radius * radius) * Math.sin((TURN * frequency) / SAMPLE_RATE);
  let last = 0;
  let beforeLast = 0;
  return (time) => {
    const now = gain * input(time) + feedback * last - radius * radius * beforeLast;
    beforeLast = last;
    last = now;
    return now;
  };
}

/** Rises from `start` over `attack`, and falls to nothing at `end` over `release`. */
function swell(time: number, start: number, attack: number, end: number, release: number): number {
  const level = Math.max(0, Math.min(1, (time - start) / attack, (end - time) / release));
  return level * level * (3 - 2 * level);
}

/** A frequency that rings on after a knock: how high, how loud, and the seconds in which it dies away. */
type Mode = readonly [frequency: number, level: number, decay: number];

const knock =
  (modes: readonly Mode[], [frequency, level, decay]: Mode) =>
  (random: Random): Signal => {
    const scrape = band(random, frequency, 1.2);
    return (time) =>
      modes.reduce(
        (sum, [pitch, strength, fade]) => sum + strength * Math.sin(TURN * pitch * time) * Math.exp(-time / fade),
        level * scrape(time) * Math.exp(-time / decay),
      );
  };

/** A pea whistle: two close tones and some breath, all fluttering as the pea goes round. */
const whistle =
  (...blasts: readonly (readonly [start: number, end: number])[]) =>
  (random: Random): Signal => {
    const breath = band(random, 2900, 9);
    let phase = 0;
    return (time) => {
      const level = blasts.reduce((sum, [start, end]) => sum + swell(time, start, 0.015, end, 0.05), 0);
      const pea = Math.sin(TURN * 36 * time + Math.sin(TURN * 5 * time));
      phase += (TURN * (2650 + 140 * level + 90 * pea)) / SAMPLE_RATE;
      return level * (0.75 + 0.25 * pea) * (Math.sin(phase) + 0.35 * Math.sin(phase * 1.07) + 0.3 * breath(time));
    };
  };

/** Many voices on one vowel, each with its own pitch and timing, which together follow `contour`. */
const crowd =
  (seconds: number, [first, second]: readonly [number, number], contour: (share: number) => number) =>
  (random: Random): Signal => {
    const voices = Array.from({ length: 18 }, () => ({
      pitch: random.between(120, 330),
      drift: random.normal(0.12),
      start: random.between(0, 0.25),
      end: seconds * random.between(0.6, 1),
      phase: random.next(),
    }));
    let throats = 0;
    const formants = [band(random, first, 4, () => throats), band(random, second, 6, () => 0.5 * throats)];
    return (time) => {
      const tune = contour(time / seconds);
      throats = 3 * random.between(-1, 1) * swell(time, 0, 0.3, seconds, seconds * 0.7);
      for (const voice of voices) {
        voice.phase = (voice.phase + (voice.pitch * tune * (1 + voice.drift * time)) / SAMPLE_RATE) % 1;
        throats += (voice.phase - 0.5) * swell(time, voice.start, 0.2, voice.end, seconds * 0.5);
      }
      return formants.reduce((sum, formant) => sum + formant(time), 0);
    };
  };

const applause =
  (seconds: number) =>
  (random: Random): Signal => {
    const hands = [900, 1400, 2100].map((frequency) => ({ noise: band(random, frequency, 2.2), level: 0 }));
    return (time) => {
      const keenness = swell(time, 0, 0.35, seconds, seconds * 0.65);
      let sum = 0;
      for (const hand of hands) {
        hand.level = random.next() < (34 * keenness) / SAMPLE_RATE ? random.between(0.3, 1) : hand.level * 0.996;
        sum += hand.level * hand.noise(time);
      }
      return sum * Math.sqrt(keenness);
    };
  };

interface Recipe {
  readonly seconds: number;
  /** Its loudest sample, which sets the balance between the sounds. */
  readonly peak: number;
  readonly signal: (random: Random) => Signal;
}

const DIE_CAST = knock(
  [
    [1900, 0.7, 0.008],
    [3300, 0.6, 0.012],
    [5600, 0.3, 0.006],
  ],
  [3000, 1, 0.003],
);
const WOODWORK = knock(
  [
    [1320, 1, 0.09],
    [3590, 0.55, 0.05],
    [6900, 0.25, 0.02],
  ],
  [4000, 0.8, 0.002],
);

const RECIPES: Readonly<Record<Sound, Recipe>> = {
  foot: {
    seconds: 0.12,
    peak: 0.9,
    signal: knock(
      [
        [420, 0.5, 0.014],
        [2400, 0.8, 0.007],
        [4700, 0.6, 0.011],
      ],
      [3500, 1.4, 0.003],
    ),
  },
  swing: {
    seconds: 0.08,
    peak: 0.2,
    signal: knock(
      [
        [3100, 0.6, 0.008],
        [5200, 0.4, 0.01],
      ],
      [2500, 1, 0.004],
    ),
  },
  figure: { seconds: 0.1, peak: 0.7, signal: DIE_CAST },
  keeper: {
    seconds: 0.1,
    peak: 0.75,
    signal: knock(
      [
        [780, 0.8, 0.014],
        [1750, 0.7, 0.009],
      ],
      [2200, 1, 0.004],
    ),
  },
  hand: { seconds: 0.1, peak: 0.5, signal: knock([[190, 1, 0.015]], [700, 0.7, 0.008]) },
  felt: {
    seconds: 0.08,
    peak: 0.45,
    signal: knock(
      [
        [260, 0.8, 0.011],
        [610, 0.4, 0.007],
      ],
      [1100, 0.7, 0.004],
    ),
  },
  rail: {
    seconds: 0.18,
    peak: 0.8,
    signal: knock(
      [
        [390, 0.9, 0.025],
        [870, 0.8, 0.016],
        [1650, 0.4, 0.008],
      ],
      [2000, 1, 0.003],
    ),
  },
  post: { seconds: 0.6, peak: 0.8, signal: WOODWORK },
  bar: { seconds: 0.6, peak: 0.8, signal: WOODWORK },
  net: { seconds: 0.35, peak: 0.55, signal: knock([[170, 0.5, 0.03]], [3200, 1, 0.055]) },
  pip: { seconds: 0.16, peak: 0.24, signal: whistle([0, 0.15]) },
  whistle: { seconds: 0.5, peak: 0.3, signal: whistle([0, 0.48]) },
  'period-whistle': { seconds: 1.1, peak: 0.3, signal: whistle([0, 0.28], [0.4, 1.08]) },
  'final-whistle': { seconds: 1.9, peak: 0.3, signal: whistle([0, 0.28], [0.42, 0.7], [0.84, 1.88]) },
  cheer: {
    seconds: 2.8,
    peak: 0.55,
    signal: crowd(2.8, [780, 1350], (share) => 1.1 + 0.35 * Math.sin(Math.PI * Math.sqrt(share))),
  },
  groan: { seconds: 1.4, peak: 0.32, signal: crowd(1.4, [420, 800], (share) => 1.1 - 0.4 * share) },
  applause: { seconds: 3.2, peak: 0.4, signal: applause(3.2) },
};

export const SOUNDS = Object.keys(RECIPES) as readonly Sound[];

export function synthesise(sound: Sound): Float32Array<ArrayBuffer> {
  const { seconds, peak, signal } = RECIPES[sound];
  const sample = signal(createRandom(1));
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE)).map((_, index) => sample(index / SAMPLE_RATE));
  const loudest = samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return samples.map((value) => (value * peak) / loudest);
}
