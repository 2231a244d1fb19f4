import type { Random } from '../../../../core/random.ts';
import type { Effect } from '../sounds.ts';
import { knock, type Timbre } from './knock.ts';
import { amplify, band, FULL_RATE, peakOf, type Samples, several, swell, TURN, type Wave, waveOf } from './signals.ts';

interface Recipe {
  /** Its loudest sample, which sets the balance between the sounds. */
  readonly peak: number;
  /** How many versions of it there are. */
  readonly takes: number;
  readonly make: (random: Random) => Wave;
}

const struck = (peak: number, ...material: Timbre): Recipe => ({
  peak,
  takes: 4,
  make: (random) => knock(random, FULL_RATE, material),
});

/** A pea whistle: two close tones and some breath, all fluttering as the pea goes round. */
const whistle = (peak: number, ...blasts: readonly (readonly [start: number, end: number])[]): Recipe => ({
  peak,
  takes: 1,
  make(random) {
    const breath = band(random, FULL_RATE, 2900, 9);
    let phase = 0;
    return waveOf(Math.max(...blasts.flat()), FULL_RATE, (time) => {
      const level = blasts.reduce((sum, blast) => sum + swell(time, blast[0], 0.015, blast[1], 0.05), 0);
      const pea = Math.sin(TURN * 36 * time + Math.sin(TURN * 5 * time));
      phase += (TURN * (2650 + 140 * level + 90 * pea)) / FULL_RATE;
      return level * (0.75 + 0.25 * pea) * (Math.sin(phase) + 0.35 * Math.sin(phase * 1.07) + 0.3 * breath());
    });
  },
});

/** A short, pure tone, which cannot be taken for the ball. */
const TICK: Recipe = {
  peak: 0.22,
  takes: 1,
  make: () => waveOf(0.07, FULL_RATE, (time) => Math.sin(TURN * 1760 * time) * swell(time, 0, 0.003, 0.07, 0.05)),
};

const WOODWORK = struck(0.8, [4000, 0.8, 0.002], [1320, 1, 0.09], [3590, 0.55, 0.05], [6900, 0.25, 0.02]);

const RECIPES: Readonly<Record<Effect, Recipe>> = {
  foot: struck(0.9, [3500, 1.4, 0.003], [420, 0.5, 0.014], [2400, 0.8, 0.007], [4700, 0.6, 0.011]),
  swing: struck(0.2, [2500, 1, 0.004], [3100, 0.6, 0.008], [5200, 0.4, 0.01]),
  figure: struck(0.7, [3000, 1, 0.003], [1900, 0.7, 0.008], [3300, 0.6, 0.012], [5600, 0.3, 0.006]),
  keeper: struck(0.75, [2200, 1, 0.004], [780, 0.8, 0.014], [1750, 0.7, 0.009]),
  hand: struck(0.5, [700, 0.7, 0.008], [190, 1, 0.015]),
  felt: struck(0.45, [1100, 0.7, 0.004], [260, 0.8, 0.011], [610, 0.4, 0.007]),
  rail: struck(0.8, [2000, 1, 0.003], [390, 0.9, 0.025], [870, 0.8, 0.016], [1650, 0.4, 0.008]),
  post: WOODWORK,
  bar: WOODWORK,
  net: struck(0.55, [3200, 1, 0.055], [170, 0.5, 0.03]),
  tick: TICK,
  pip: whistle(0.2, [0, 0.15]),
  whistle: whistle(0.24, [0, 0.48]),
  'period-whistle': whistle(0.24, [0, 0.28], [0.4, 1.08]),
  'final-whistle': whistle(0.24, [0, 0.28], [0.42, 0.7], [0.84, 1.88]),
};

export function takesOfEffect(random: Random, effect: Effect): Samples[] {
  const { peak, takes, make } = RECIPES[effect];
  return several(takes, () => {
    const wave = make(random);
    return { rate: FULL_RATE, channels: [amplify(wave, peak / peakOf(wave))] };
  });
}
