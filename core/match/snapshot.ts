import { z } from 'zod';
import { gameSchema } from '../rules/state.ts';
import { bySideSchema, turnSchema, vectorSchema } from '../rules/terms.ts';
import { FEET } from '../table/figures.ts';
import { matchReportSchema } from './report.ts';

/** A match at a stoppage: enough to go on from there after a crash. */
export const matchSnapshotSchema = z.object({
  version: z.literal(1),
  seed: z.number(),
  /** Settings, period, clock, score, colours and ends. */
  game: gameSchema,
  /** The turn to go on with. Null before the toss is decided, and once the match is over. */
  turn: turnSchema.nullable(),
  finished: z.boolean(),
  ball: z.object({ position: vectorSchema, rotation: vectorSchema.extend({ w: z.number() }) }),
  feet: bySideSchema(z.enum(FEET)),
  report: matchReportSchema,
});
export type MatchSnapshot = z.infer<typeof matchSnapshotSchema>;
