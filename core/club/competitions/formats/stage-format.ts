import { z } from 'zod';
import type { Phrase } from '../../../text/phrase.ts';
import { MAX_NAME_LENGTH, tidyName } from '../../people/player.ts';
import type { EntrantId, Fixture } from '../competition.ts';
import type { Clubs, Contender } from '../draw/clubs.ts';
import type { FixtureList, PlannedFixture } from '../draw/fixture-list.ts';
import { LIMITS } from '../limits.ts';
import type { FixtureState } from '../state/fixture-state.ts';
import { isOpen } from '../state/fixture-state.ts';
import type { StageState } from '../state/stage-state.ts';

export const DRAW_METHODS = ['seeded', 'lot'] as const;
export type DrawMethod = (typeof DRAW_METHODS)[number];

const stageIndex = z.int().min(0);

/** Who enters a later stage. Stages fed by the same one choose in their order, each from those who are left. */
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
export const anyStage = z.object({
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

/** Open fixtures that must all be played before the next batch can begin. */
export interface Batch {
  readonly fixtures: number;
  /** The most that any one entrant has among them. */
  readonly deep: number;
  /** How many can be played at once at most. */
  readonly wide: number;
}

export const roundBatch = (fixtures: number): Batch => ({ fixtures, deep: Math.min(1, fixtures), wide: fixtures });

export const batchesByRound = (fixtures: readonly FixtureState[]): Batch[] =>
  [...Map.groupBy(fixtures.filter(isOpen), ({ fixture }) => fixture.round).values()].map(({ length }) =>
    roundBatch(length),
  );

/** A late entrant, with the group that they join and its members who have not left. */
export interface Newcomer {
  readonly id: EntrantId;
  readonly group: number;
  readonly opponents: readonly EntrantId[];
}

/** All that the rest of the app asks about a stage whose options are known. */
export interface StageFormat {
  /** Whether its entrants are ranked in a table. Otherwise it is a bracket, whose fixtures carry `stakes`. */
  readonly hasTable: boolean;
  /** Everyone in a group meets all the others, so it has a cross table and a leaver's matches can be annulled. */
  readonly allMeet: boolean;
  readonly groups: number;
  /** For a format that draws each round only once the one before it is over. */
  readonly roundByRound?: { readonly rounds: number; next(stage: StageState, clubs: Clubs): PlannedFixture[] };
  /** For a format without rounds or a set end, whose matches are made as tables come free. */
  readonly evening?: { readonly partners: boolean };
  /** How it is played, in a sentence. */
  describe(entrants: number): Phrase;
  /** What its seeding does, a sentence each; none where the seeding makes no difference. */
  describeSeeding(fromGroups: boolean): Phrase[];
  /** How it keeps club mates apart; left out where it cannot. */
  readonly clubsApart?: {
    /** They are kept from meeting in its rounds up to this one. */
    readonly rounds: number;
    describe(): Phrase;
  };
  /** Adds the fixtures for two or more entrants in their drawn order, and returns the groups. */
  layOut(list: FixtureList, stage: number, order: readonly Contender[]): EntrantId[][];
  /** Gives latecomers their fixtures and leaves the others' as they are, or refuses. */
  join(list: FixtureList, stage: StageState, newcomers: readonly Newcomer[]): void;
  /** What it will come to with groups of these sizes, for estimates before it is drawn. */
  expectedBatches(groupSizes: readonly number[]): Batch[];
  /** What is still to play once it is drawn. */
  openBatches(stage: StageState): Batch[];
  /** Left out, rounds are numbered. */
  roundName?(fixture: Fixture, stage: StageState): Phrase;
  /** The heading of the part of a bracket that begins with this fixture. */
  sectionName?(fixture: Fixture, stage: StageState): Phrase;
  /** Where parts count their rounds apart, the one that this fixture's round belongs to. */
  sideName?(fixture: Fixture): Phrase | undefined;
}
