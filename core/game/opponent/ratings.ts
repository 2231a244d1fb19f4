import type { Level } from '../../vocabulary.ts';

/** On Elo's scale with `beginner` at 1000, fitted by the benchmark part `ladder`. Fit them again when a skill changes. */
const RATINGS: Readonly<Record<Level, number>> = {
  windup: 605,
  rusty: 745,
  cannon: 825,
  beginner: 1000,
  padlock: 1100,
  catapult: 1195,
  club: 1320,
  corkscrew: 1455,
  league: 1635,
  clockwork: 1745,
  champion: 1920,
  mainframe: 2035,
};

export const ratingOf = (level: Level): number => RATINGS[level];

/** The share of decided matches that goes with a lead of so many points. */
export const shareExpected = (lead: number): number => 1 / (1 + 10 ** (-lead / 400));
