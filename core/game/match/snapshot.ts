import { z } from 'zod';
import { gameSchema } from '../rules/game.ts';
import { bySideSchema, spotSchema, vectorSchema } from '../rules/terms.ts';
import { awardSchema } from '../rules/turn.ts';
import { FEET } from '../table/figures.ts';
import { matchReportSchema } from './report.ts';

/** A kick and the defence against it, as the button was pressed. A resumed match repeats this kick exactly. */
const kickSchema = z.object({
  power: z.number(),
  stance: z.object({ aim: z.number(), gap: z.number(), offset: z.number(), foot: z.enum(FEET) }),
  wall: z
    .object({
      kind: z.literal('wall'),
      at: spotSchema,
      facing: z.number(),
      lying: z.boolean(),
      onBack: z.boolean().optional(),
      held: z.boolean(),
    })
    .nullable(),
  keeper: z.object({ slide: z.number(), forward: z.number(), dive: z.number() }),
  keeperEarly: z.boolean(),
  guess: z.number().default(0),
});
export type SavedKick = z.infer<typeof kickSchema>;

/** A match at a stoppage: enough to go on from there after a crash. */
export const matchSnapshotSchema = z.object({
  version: z.literal(1),
  seed: z.number(),
  /** How many throws and kicks have drawn their luck from the seed. */
  draws: z.int().min(0).default(0),
  kick: kickSchema.nullable().default(null),
  /** Settings, period, clock, score, colours and ends. */
  game: gameSchema,
  /** The turn to go on with. Null before the toss is decided, and once the match is over. */
  turn: awardSchema.nullable(),
  finished: z.boolean(),
  ball: z.object({ position: vectorSchema, rotation: vectorSchema.extend({ w: z.number() }) }),
  feet: bySideSchema(z.enum(FEET)),
  report: matchReportSchema,
});
export type MatchSnapshot = z.infer<typeof matchSnapshotSchema>;
