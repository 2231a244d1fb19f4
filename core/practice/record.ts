import { z } from 'zod';

export const DRILLS = ['colour', 'lob', 'penalties', 'keeping'] as const;
export type Drill = (typeof DRILLS)[number];

/** A drill is scored out of this many attempts. */
export const DRILL_ATTEMPTS = 10;

/** What the app remembers of a player's learning. */
export const learnSettings = z.object({
  /** The lesson is offered before a match until it has been finished or turned down. */
  lesson: z.enum(['new', 'declined', 'finished']).default('new'),
  best: z.partialRecord(z.enum(DRILLS), z.int().min(0).max(DRILL_ATTEMPTS)).default({}),
});
