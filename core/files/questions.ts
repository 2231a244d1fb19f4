import { z } from 'zod';

/** If a file could be read in a way that gives a wrong result, it is not imported until the user has answered. */

/** Questions with two possible answers. */
export const EITHER_OR = {
  'score-order': ['home-first', 'away-first'],
  repeats: ['once', 'each'],
  annulled: ['count', 'skip'],
} as const;
export type EitherOr = keyof typeof EITHER_OR;
export const EITHER_OR_QUESTIONS = Object.keys(EITHER_OR) as EitherOr[];

/** Readings that the user either accepts, or avoids by correcting the file. */
export const DOUBTS = [
  'similar-names',
  'pairs-as-players',
  'open-walkovers',
  'no-game-points',
  'skipped-results',
] as const;
export type Doubt = (typeof DOUBTS)[number];

/** Also the code of the problem that asks it. */
export type Question = EitherOr | Doubt;

export const answersSchema = z
  .object({
    'score-order': z.enum(EITHER_OR['score-order']),
    repeats: z.enum(EITHER_OR.repeats),
    annulled: z.enum(EITHER_OR.annulled),
    accept: z.array(z.enum(DOUBTS)),
  })
  .partial();
export type Answers = z.output<typeof answersSchema>;
