import { z } from 'zod';
import { MAX_NAME_LENGTH, tidyName } from '../people/player.ts';
import { LIMITS } from './limits.ts';

/** What the organiser chooses for one stage. `formats/` says how each kind is played. */

/** Which places a knockout plays for. */
export const PLAYED_PLACES = ['winner', 'third', 'all'] as const;
export type PlayedPlaces = (typeof PLAYED_PLACES)[number];

export const DRAW_METHODS = ['seeded', 'lot'] as const;
export type DrawMethod = (typeof DRAW_METHODS)[number];

export const SERIES_LENGTHS = [1, 3, 5, 7] as const;

const seriesLength = z.literal(SERIES_LENGTHS).optional();

/** Rounds are named from the final backwards, so a choice holds for a field of any size. One that is left out is a single match. */
const bestOfSchema = z.object({
  earlier: seriesLength,
  lastSixteen: seriesLength,
  quarterFinal: seriesLength,
  semiFinal: seriesLength,
  final: seriesLength,
  /** The match for third place, and those for any other place. */
  placement: seriesLength,
});
export type BestOf = z.output<typeof bestOfSchema>;
export type SeriesRound = keyof BestOf;

const doubleBestOfSchema = bestOfSchema.pick({ earlier: true, final: true });

/** The rounds for which each kind of knockout can choose a series. */
export const SERIES_ROUNDS: Readonly<Record<'knockout' | 'double-knockout', readonly SeriesRound[]>> = {
  knockout: bestOfSchema.keyof().options,
  'double-knockout': doubleBestOfSchema.keyof().options,
};

/** A level match is played again, instead of going to extra time and penalties. */
const replay = z.boolean().optional();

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
  /** A seeded draw seeds only so many, and draws the rest by lot. */
  seeds: z.int().min(1).max(LIMITS.entrants).optional(),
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
    bestOf: bestOfSchema.optional(),
    replay,
    /** In each round the best seed who is left meets the worst. */
    reseed: z.boolean().optional(),
  }),
  anyStage.extend({
    kind: z.literal('double-knockout'),
    /** The final is played again if the unbeaten finalist loses it. */
    secondFinal: z.boolean().default(true),
    bestOf: doubleBestOfSchema.optional(),
    replay,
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

/** Whether this position of the stage's seeding list, from 1, is seeded and not drawn by lot. */
export const isSeeded = ({ draw, seeds }: Stage, position: number): boolean =>
  draw === 'seeded' && position <= (seeds ?? position);

export const STAGE_KINDS: readonly StageKind[] = stageSchema.options.map(({ shape }) => shape.kind.value);
