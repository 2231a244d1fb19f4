import { LEVELS, type Level } from '../vocabulary.ts';

/** On Elo's scale, so that each is meant to win two decided matches in three against the one below. */
const STEP = 120;
const BEGINNER = 1000;

/** The rating that a place on the ladder stands for. It is no fit: the benchmark part `ladder` compares it with one. */
export const ratingOf = (level: Level): number =>
  BEGINNER + STEP * (LEVELS.indexOf(level) - LEVELS.indexOf('beginner'));

/** The share of decided matches that goes with a lead of so many points. */
export const shareExpected = (lead: number): number => 1 / (1 + 10 ** (-lead / 400));
