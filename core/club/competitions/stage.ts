import { z } from 'zod';
import { MAX_NAME_LENGTH, tidyName } from '../people/player.ts';
import { LIMITS } from './limits.ts';

/** What the organiser chooses for one stage. `formats/` says how each kind is played. */

/** Which places a knockout plays for. */
export const PLAYED_PLACES = ['winner', 'third', 'all'] as const;
export type PlayedPlaces = (typeof PLAYED_PLACES)[number];

export const DRAW_METHODS = ['seeded', 'lot'] as const;
export type DrawMethod = (typeof DRAW_METHODS)[number];

const stageIndex = z.int().min(0);

/** Who enters a later stage. Where one stage feeds several, they take their entrants in order, each from those who are left. */
const feedSchema = z.discriminatedUnion('take', [
  z.object({
    take: z.literal('best'),
    from: stageIndex,
    /** From each group, or from the one table. */
    perGroup: z.int().min(1).max(LIMITS.entrants),
    /** How many of the next-placed go through as well: the best thirds. */
    bestNext: z.int().min(0).max(LIMITS.entrants).default(0),
  }),
  /** A side event: everyone left in a table, or those who lost their first match of a knockout. */
  z.object({ take: z.literal('rest'), from: stageIndex }),
]);
export type Feed = z.output<typeof feedSchema>;

/** The options that every stage has. A format adds its `kind` and its own. */
const anyStage = z.object({
  /** Replaces the usual name. */
  name: z
    .string()
    .trim()
    .min(1)
    .max(MAX_NAME_LENGTH)
    .overwrite((name) => tidyName(name).slice(0, MAX_NAME_LENGTH) || '?')
    .optional(),
  /** Absent in the first stage, which everyone enters. */
  feed: feedSchema.optional(),
  /** From further earlier stages, so that the losers of two of them can share one side event. */
  moreFeeds: z
    .array(feedSchema)
    .max(LIMITS.feeds - 1)
    .readonly()
    .optional(),
  draw: z.enum(DRAW_METHODS).default('seeded'),
});

export const stageSchema = z.discriminatedUnion('kind', [
  anyStage.extend({
    kind: z.literal('round-robin'),
    groups: z.int().min(1).max(LIMITS.groups).default(1),
    legs: z.int().min(1).max(LIMITS.legs).default(1),
  }),
  anyStage.extend({
    kind: z.literal('swiss'),
    rounds: z.int().min(1).max(LIMITS.rounds).default(5),
  }),
  anyStage.extend({
    kind: z.literal('knockout'),
    places: z.enum(PLAYED_PLACES).default('winner'),
  }),
  anyStage.extend({
    kind: z.literal('double-knockout'),
    /** The final is played again if the unbeaten finalist loses it. */
    secondFinal: z.boolean().default(true),
  }),
  anyStage.extend({
    kind: z.literal('open-evening'),
    /** Doubles, with partners drawn anew for each match. */
    partners: z.boolean().default(false),
  }),
]);
export type Stage = z.output<typeof stageSchema>;
export type StageKind = Stage['kind'];
export type StageOf = { [One in Stage as One['kind']]: One };

export const STAGE_KINDS: readonly StageKind[] = stageSchema.options.map(({ shape }) => shape.kind.value);
