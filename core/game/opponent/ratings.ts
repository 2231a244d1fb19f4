import type { Level } from '../../vocabulary.ts';

/** On Elo's scale with `beginner` at 1000, fitted by the benchmark part `ladder`. Fit them again when a skill changes. */
const RATINGS: Readonly<Record<Level, number>> = {
  windup: 530,
  rusty: 755,
  cannon: 860,
  beginner: 1000,
  padlock: 1150,
  catapult: 1325,
  club: 1455,
  corkscrew: 1670,
  league: 1830,
  clockwork: 1995,
  champion: 2140,
  mainframe: 2325,
};

export const ratingOf = (level: Level): number => RATINGS[level];

/** The share of decided matches that goes with a lead of so many points. */
export const shareExpected = (lead: number): number => 1 / (1 + 10 ** (-lead / 400));
