import type { Phrase } from '../../../text/phrase.ts';
import type { Competition, Draw, Fixture } from '../competition.ts';
import type { Clubs, Contender } from '../draw/clubs.ts';
import type { FixtureList, PlannedFixture } from '../draw/fixture-list.ts';
import type { EntrantId } from '../entrant.ts';
import type { Attendance, Occupancy } from '../match-day/attendance.ts';
import type { Setup } from '../setup.ts';
import type { Tally } from '../standings.ts';
import { type FixtureState, type Holder, isOpen } from '../state/fixture-state.ts';
import type { TableRow } from '../state/group-table.ts';
import type { KnockoutTerms } from '../state/resolve.ts';
import { longestToCome, matchesToCome } from '../state/series.ts';

/** Open fixtures that must all be played before the next batch can begin. */
export interface Batch {
  /** With the further matches that its series will probably need. */
  readonly fixtures: number;
  /** The most that any one entrant has among them. With series that is an expectation, and need not be whole. */
  readonly deep: number;
  /** How many can be played at once at most. */
  readonly wide: number;
}

export const roundBatch = (fixtures: number): Batch => ({ fixtures, deep: Math.min(1, fixtures), wide: fixtures });

export const batchesByRound = (fixtures: readonly FixtureState[]): Batch[] =>
  [...Map.groupBy(fixtures.filter(isOpen), ({ fixture }) => fixture.round).values()].map((open) => ({
    fixtures: Math.round(open.reduce((sum, state) => sum + matchesToCome(state), 0)),
    deep: longestToCome(open),
    wide: open.length,
  }));

/** A late entrant, with the group that they join and its members who have not left. */
export interface Newcomer {
  readonly id: EntrantId;
  readonly group: number;
  readonly opponents: readonly EntrantId[];
}

/** How far a stage has got, as its format is shown it. */
export interface StageProgress {
  readonly index: number;
  readonly draw: Draw | null;
  /** Those of its entrants who have not left. */
  readonly present: ReadonlySet<Holder>;
  /** Without the play-offs. */
  readonly fixtures: readonly FixtureState[];
  readonly playOffs: readonly FixtureState[];
  readonly lastRound: number;
  /** By group; none in a knockout. */
  readonly tables: readonly (readonly TableRow[])[];
}

/** The hall at the moment when its free tables are filled. */
export interface FreeTables extends Attendance {
  readonly competition: Competition;
  readonly stage: StageProgress;
  readonly occupancy: Occupancy;
  readonly now: number;
  /** The organiser has asked for matches, so no table waits for a better one. */
  readonly byHand: boolean;
}

/**
 * The hooks of a format that makes its matches on the day. It has no draw to hold or to make again, a leaver forfeits
 * nothing in it, and it can only be a first stage.
 */
interface OwnMatchDay {
  /** How many entrants make up one side of a match. */
  readonly entrantsASide: number;
  /** Refuses entrants with whom it cannot be played. */
  checkEntrants(setup: Setup, count: number): void;
  /** The competition with new matches on the free tables. */
  makeMatches(hall: FreeTables): Competition;
  /** The open matches that will no longer be played, and are removed. */
  dropped(stage: StageProgress): FixtureState[];
  /** Whether it will make no further match. */
  isOver(draw: Draw): boolean;
}

/** All that the rest of the app asks about a stage whose options are known. */
export interface StageFormat {
  /** Whether its entrants are ranked in a table. Otherwise it is a bracket, whose fixtures carry `stakes`. */
  readonly hasTable: boolean;
  /** Everyone in a group meets all the others, so it has a cross table and a leaver's matches can be annulled. */
  readonly allMeet: boolean;
  readonly groups: number;
  /** For a format that draws each round only once the one before it is over. */
  readonly roundByRound?: { readonly rounds: number; next(stage: StageProgress, clubs: Clubs): PlannedFixture[] };
  readonly matchDay?: OwnMatchDay;
  /** Only for a bracket. */
  readonly knockout?: KnockoutTerms;
  /** For a table that does not go by points and the competition's tie-breaks. `note` says so under it. */
  readonly ranking?: {
    order(table: readonly TableRow[], draw: Draw | null): TableRow[];
    /** The rows with too few matches for a place, which come last. */
    tooFew(table: readonly TableRow[], draw: Draw | null): TableRow[];
    pointsText(row: Tally): Phrase;
    readonly note: Phrase;
  };
  /** How it is played, in a sentence. */
  describe(entrants: number): Phrase;
  /** Its series, replays and seeding afresh, a sentence each. */
  describeRounds?(entrants: number): Phrase[];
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
  /** Gives latecomers their fixtures and leaves the others' as they are, or refuses. `dated` is a dated stage's rounds to come. */
  join(list: FixtureList, stage: StageProgress, newcomers: readonly Newcomer[], dated: readonly number[] | null): void;
  /** What it will come to with groups of these sizes, for estimates before it is drawn. */
  expectedBatches(groupSizes: readonly number[]): Batch[];
  /** What is still to play once it is drawn. */
  openBatches(stage: StageProgress): Batch[];
  /** Left out, rounds are numbered. */
  roundName?(fixture: Fixture, stage: StageProgress): Phrase;
  /** The heading of the part of a bracket that begins with this fixture. */
  sectionName?(fixture: Fixture, stage: StageProgress): Phrase;
  /** In a double knockout, the name of the winners' or the losers' side, which each number their own rounds. */
  sideName?(fixture: Fixture): Phrase | undefined;
}
