import type { Random } from '../../../../core/random.ts';
import { amplify, LOW_RATE, levelOf, peakOf, type Samples, several, type Wave } from './signals.ts';

/** Where someone stands, and how large he is. */
export interface SoundSource {
  readonly left: number;
  readonly right: number;
  /** Above 1 a wave is played quicker and higher, so that a few voices make many. */
  readonly speed: number;
}

/** Most people stand far off, and a few near. */
export function somewhere(random: Random): SoundSource {
  const [angle, nearness] = [random.between(0.1, 0.9) * (Math.PI / 2), 1 / random.between(1, 3)];
  return { left: nearness * Math.cos(angle), right: nearness * Math.sin(angle), speed: random.between(0.86, 1.16) };
}

/** No sample of a finished stage is higher than this. */
const HIGHEST = 0.7;
/** Loudness is judged over this many samples. */
const STRETCH = LOW_RATE / 2;

/** Adds many small sounds up to one in stereo. What runs over the end comes in at the start, so a loop has no seam. */
export class SoundStage {
  readonly #left: Wave;
  readonly #right: Wave;

  constructor(seconds: number) {
    this.#left = new Float32Array(Math.round(seconds * LOW_RATE));
    this.#right = new Float32Array(this.#left.length);
  }

  /** Returns the time at which the wave ends. */
  add(wave: Wave, time: number, { left, right, speed }: SoundSource, gain = 1): number {
    const [lefts, rights] = [this.#left, this.#right];
    let index = Math.round(time * LOW_RATE) % lefts.length;
    for (let place = 0; place < wave.length - 1; place += speed) {
      const whole = Math.floor(place);
      const before = wave[whole] ?? 0;
      const sample = gain * (before + ((wave[whole + 1] ?? 0) - before) * (place - whole));
      lefts[index] = (lefts[index] ?? 0) + left * sample;
      rights[index] = (rights[index] ?? 0) + right * sample;
      if (++index === lefts.length) index = 0;
    }
    return time + wave.length / speed / LOW_RATE;
  }

  /** Brings its loudest half second to `level`, or as near as its peaks allow. */
  finish(level: number): Samples {
    const channels = [this.#left, this.#right];
    const stretches = channels.flatMap((wave) =>
      several(Math.floor(wave.length / STRETCH), (index) => wave.subarray(index * STRETCH, (index + 1) * STRETCH)),
    );
    const gain = Math.min(level / Math.max(...stretches.map(levelOf)), HIGHEST / Math.max(...channels.map(peakOf)));
    return { rate: LOW_RATE, channels: channels.map((wave) => amplify(wave, gain)) };
  }
}
