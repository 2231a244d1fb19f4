import type { Random } from '../../../../core/random.ts';
import { amplify, band, peakOf, swell, TURN, type Wave, waveOf } from './signals.ts';

/** A frequency that rings on after a knock: how high, how loud, and the seconds in which it dies away. */
type Mode = readonly [frequency: number, level: number, decay: number];

/** The noise of the impact itself, and then the tones that ring on. */
export type Timbre = readonly [scrape: Mode, ...rings: Mode[]];

/** After this many times its decay, a mode can no longer be heard. */
const DECAYS = 7;

/** Peaks at 1. No two are alike, since a thing rings differently wherever it is struck. */
export function knock(random: Random, rate: number, material: Timbre): Wave {
  const varied = ([frequency, level, decay]: Mode): Mode => [
    frequency * random.between(0.95, 1.05),
    level * random.between(0.6, 1.3),
    decay * random.between(0.8, 1.2),
  ];
  const [frequency, level, decay] = varied(material[0]);
  const rings = material.slice(1).map(varied);
  const scrape = band(random, rate, frequency, 1.2);
  const seconds = DECAYS * Math.max(decay, ...rings.map((ring) => ring[2]));
  const wave = waveOf(seconds, rate, (time) => {
    let sum = level * scrape() * Math.exp(-time / decay);
    for (const ring of rings) sum += ring[1] * Math.sin(TURN * ring[0] * time) * Math.exp(-time / ring[2]);
    return sum * swell(time, -1, 1, seconds, seconds / 4);
  });
  return amplify(wave, 1 / peakOf(wave));
}
