import type { PlaceName } from '../../../core/api/scene-settings.ts';
import type { Timbre } from './synthesis/knock.ts';

/** How a place sounds. */
export interface Acoustics {
  readonly people: number;
  /** The share of them that talks at any time. */
  readonly talking: number;
  /** The level of their talk, and of a cheer. */
  readonly murmur: number;
  readonly cheer: number;
  /** The seconds in which an echo dies away by 60 dB. */
  readonly reverberation: number;
  /** How loud the echo of the table is, beside the table itself. The crowd is further off, and has more. */
  readonly echo: number;
  /** The middle of the empty room's rumble, in Hz. */
  readonly rumble: number;
  /** Raindrops on the window, in a second. */
  readonly rain: number;
  /** What people handle beside the match, and how often in a second. */
  readonly clatter: Timbre;
  readonly clatters: number;
}

const CUP: Timbre = [
  [3000, 0.5, 0.002],
  [1850, 1, 0.03],
  [3100, 0.6, 0.02],
];
const GLASS: Timbre = [
  [4000, 0.3, 0.002],
  [2350, 1, 0.09],
  [3900, 0.5, 0.05],
];
const FAR_TABLE: Timbre = [
  [900, 1, 0.004],
  [420, 0.8, 0.014],
  [1100, 0.4, 0.008],
];

export const ACOUSTICS: Readonly<Record<PlaceName, Acoustics>> = {
  'living-room': {
    people: 6,
    talking: 0.5,
    murmur: 0.009,
    cheer: 0.16,
    reverberation: 0.35,
    echo: 0.2,
    rumble: 170,
    rain: 70,
    clatter: CUP,
    clatters: 0.12,
  },
  'club-room': {
    people: 28,
    talking: 0.5,
    murmur: 0.0085,
    cheer: 0.19,
    reverberation: 0.75,
    echo: 0.28,
    rumble: 130,
    rain: 0,
    clatter: GLASS,
    clatters: 0.25,
  },
  hall: {
    people: 140,
    talking: 0.35,
    murmur: 0.008,
    cheer: 0.21,
    reverberation: 1.8,
    echo: 0.36,
    rumble: 95,
    rain: 0,
    clatter: FAR_TABLE,
    clatters: 1.5,
  },
};
