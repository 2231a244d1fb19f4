import { z } from 'zod';
import { Refusal } from '../refusal.ts';

export const MAX_ENTRANTS = 2048;
export const TEAM_SIZES = [3, 4] as const;
export type TeamSize = (typeof TEAM_SIZES)[number];

export const DRAW_METHODS = ['seeded', 'lot'] as const;
export type DrawMethod = (typeof DRAW_METHODS)[number];

/** Where the seeding list comes from: Elo ratings, or the order in which the entrants were listed. */
export const SEEDINGS = ['rating', 'listed'] as const;
export type Seeding = (typeof SEEDINGS)[number];

/** Which places a knockout plays for. */
export const PLAYED_PLACES = ['winner', 'third', 'all'] as const;
export type PlayedPlaces = (typeof PLAYED_PLACES)[number];

const stageIndex = z.int().min(0);

/** Who enters a later stage. Stages fed by the same one choose in their order, each from those who are left. */
const feedSchema = z.discriminatedUnion('take', [
  z.object({
    take: z.literal('best'),
    from: stageIndex,
    /** From each group, or from the one table. */
    perGroup: z.int().min(1).max(MAX_ENTRANTS),
    /** How many of the next-placed go through as well: the best thirds. */
    bestNext: z.int().min(0).max(MAX_ENTRANTS).default(0),
  }),
  /** A side event: everyone left in a table, or those who lost their first match of a knockout. */
  z.object({ take: z.literal('rest'), from: stageIndex }),
]);
export type Feed = z.output<typeof feedSchema>;

const everyStage = {
  /** Replaces the usual name. */
  name: z.string().trim().min(1).max(80).optional(),
  /** Absent in the first stage, which everyone enters. */
  feed: feedSchema.optional(),
  draw: z.enum(DRAW_METHODS).default('seeded'),
};

const stageSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('round-robin'),
    groups: z.int().min(1).max(256).default(1),
    legs: z.int().min(1).max(8).default(1),
    ...everyStage,
  }),
  z.object({ kind: z.literal('swiss'), rounds: z.int().min(1).max(40), ...everyStage }),
  z.object({ kind: z.literal('knockout'), places: z.enum(PLAYED_PLACES).default('winner'), ...everyStage }),
  z.object({
    kind: z.literal('double-knockout'),
    /** The final is played again if the unbeaten finalist loses it. */
    secondFinal: z.boolean().default(true),
    ...everyStage,
  }),
]);
export type Stage = z.output<typeof stageSchema>;
export type StageKind = Stage['kind'];

export const stagesSchema = z.array(stageSchema).min(1).max(12);

export const hasTable = ({ kind }: Stage): boolean => kind === 'round-robin' || kind === 'swiss';

function faultOf(stages: readonly Stage[], index: number): readonly [en: string, de: string] | undefined {
  const feed = stages[index]?.feed;
  if (index === 0) return feed && ['is the first, so everyone enters it', 'ist die erste, also nehmen alle teil'];
  const source = feed && feed.from < index ? stages[feed.from] : undefined;
  if (!feed || !source) {
    return ['must take its entrants from an earlier stage', 'muss ihre Teilnehmer aus einer früheren Phase bekommen'];
  }
  if (stages.slice(0, index).some((other) => other.feed?.from === feed.from && other.feed.take === 'rest')) {
    return ['has nobody left to take', 'findet keine Teilnehmer mehr vor'];
  }
  if (!hasTable(source) && feed.take === 'best') {
    return [
      'follows a knockout, so it can only be a side event',
      'folgt auf eine K.-o.-Runde und kann nur Trostrunde sein',
    ];
  }
  return undefined;
}

/** Refuses a chain of stages that cannot be played. */
export function checkStages(stages: readonly Stage[]): void {
  for (const index of stages.keys()) {
    const fault = faultOf(stages, index);
    if (!fault) continue;
    throw new Refusal('invalid-format', {
      en: `Stage ${index + 1} ${fault[0]}.`,
      de: `Phase ${index + 1} ${fault[1]}.`,
    });
  }
}
