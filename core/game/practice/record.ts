import { z } from 'zod';
import { LEVELS } from '../../vocabulary.ts';

export const DRILLS = ['colour', 'lob', 'chip', 'corner', 'penalties', 'walling', 'keeping'] as const;
export type Drill = (typeof DRILLS)[number];

/** A drill is scored out of this many attempts. */
export const DRILL_ATTEMPTS = 10;
/** How many scores of each drill are remembered, and how many results against computers. */
export const REMEMBERED = { scores: 20, results: 200 } as const;

const score = z.int().min(0).max(DRILL_ATTEMPTS);

const computerResultSchema = z.object({
  /** The match's key, so that one shown twice counts once. */
  key: z.string(),
  /** Null for a guest. */
  playerId: z.int().nullable(),
  level: z.enum(LEVELS),
  /** 1 for a win, ½ for a draw and 0 for a loss. */
  share: z.number().min(0).max(1),
});
export type ComputerResult = z.output<typeof computerResultSchema>;

/** What the app remembers of a player's learning. Its lists have the oldest first. */
export const learnSettings = z.object({
  /** The lesson is offered before a match until it has been finished or turned down. */
  lesson: z.enum(['new', 'declined', 'finished']).default('new'),
  best: z.partialRecord(z.enum(DRILLS), score).default({}),
  history: z.partialRecord(z.enum(DRILLS), z.array(score).max(REMEMBERED.scores)).default({}),
  /** Kept here because a guest's match, or one against a computer who is no club player, is not stored. */
  results: z.array(computerResultSchema).max(REMEMBERED.results).default([]),
});
