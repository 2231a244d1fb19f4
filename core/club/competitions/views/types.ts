import type { Phrase } from '../../../text/phrase.ts';
import type { BySide, FoulKind, Side } from '../../../vocabulary.ts';
import type { Player, PlayerId } from '../../people/player.ts';
import type { Fate } from '../calendar.ts';
import type { Absence, FixtureId, FixtureSection } from '../competition.ts';
import type { Adjustment, EntrantId } from '../entrant.ts';
import type { EveningView } from '../evening/evening.ts';
import type { HallClock } from '../hall-clock.ts';
import type { HistoryEntry } from '../history.ts';
import type { Score } from '../score.ts';
import type { Appointment, Hall, Setup, TableKind } from '../setup.ts';
import type { Stage, StageKind } from '../stage.ts';
import type { Tally } from '../standings.ts';
import type { SeriesStanding, Source } from '../state/fixture-state.ts';
import type { PlacedBy } from '../state/group-table.ts';

/** What screens, exports and the hall draw. */

export interface Named {
  readonly id: EntrantId;
  readonly name: string;
  /** Null for a team. */
  readonly playerId: PlayerId | null;
}

/** All that a match shows of a person. A hall's worth of them is sent after every result. */
export type Attending = Pick<Player, 'id' | 'name' | 'kit' | 'computer'>;

export interface FixtureSide {
  /** Null while unknown, and for a bye. */
  readonly entrantId: EntrantId | null;
  /** In an open evening of doubles, the other entrant on this side. */
  readonly partnerId?: EntrantId;
  /** The player, or the team in a meeting of teams. */
  readonly name: string | null;
  /** Who stands at the table for this side. Empty in a meeting of teams, whose games each have their own. */
  readonly players: readonly Attending[];
  /** The name, or else where the side will come from: "Winner of match 5", "2nd in group B", "Bye". */
  readonly label: Phrase;
  /** The fixture that feeds this side, for a bracket's lines. */
  readonly source: Source | null;
  /** In a knockout, the entrant's seed for that stage. */
  readonly seed: number | null;
}

/**
 * `waiting`: a side is not known yet. `ready`: can be played. `called`: at a table, or for teams under way.
 * `annulled`: keeps its score, but counts in no table. `bye`: needs no match.
 */
export type FixtureStatus = 'waiting' | 'ready' | 'called' | 'played' | 'walkover' | 'annulled' | 'bye';

/** Where a series stands with one of its matches. Its flags are left out unless they are set, which keeps answers small. */
export type SeriesView = Pick<SeriesStanding, 'bestOf' | 'match' | 'wins'> &
  Partial<Pick<SeriesStanding, 'replays' | 'isReplay' | 'decides'>>;

export interface FixtureView extends BySide<FixtureSide> {
  /** Negative in the preview of a stage that is not drawn yet. */
  readonly id: FixtureId;
  readonly competitionId: number;
  /** Counts within its stage; what "Winner of match 5" refers to. Null for a bye. */
  readonly number: number | null;
  readonly stage: number;
  readonly group: number;
  readonly round: number;
  /** For a game of teams, its round within their meeting. */
  readonly gameRound: number | null;
  /** "Group A · Round 2", "Semi-final". */
  readonly title: Phrase;
  readonly status: FixtureStatus;
  readonly needsWinner: boolean;
  /** The goals of start, which `score` includes. Null if there are none. */
  readonly start: BySide<number> | null;
  /** For teams, the goals of all games so far. Null for a walkover. */
  readonly score: Score | null;
  readonly gamePoints: BySide<number> | null;
  readonly absent: Absence | null;
  readonly winner: Side | null;
  /** "3:2", "2:2 (4:3 pens)", "23:9 (57:40)", "walkover"; null while there is nothing to show. */
  readonly scoreText: Phrase | null;
  /** Someone entered its result, so it can be taken back. A withdrawal's walkover cannot. */
  readonly entered: boolean;
  readonly fouls: BySide<number>;
  readonly matchId: number | null;
  readonly table: number | null;
  readonly referee: Attending | null;
  readonly fate: Fate;
  /** As YYYY-MM-DD: the day on which it was played, or else its own date or its round's. */
  readonly date: string | null;
  /** As HH:MM. */
  readonly time: string | null;
  readonly venue: string | null;
  /** Without a `date`, it waits for a new one. */
  readonly postponed: { readonly from: string | null } | null;
  /** The games of a meeting between teams. Results are entered for these. */
  readonly games: readonly FixtureView[];
  /** Only for a match of a series, and for one that would be replayed. */
  readonly series?: SeriesView;
}

export interface RoundView {
  readonly stage: number;
  readonly stageName: Phrase;
  readonly round: number;
  readonly name: Phrase;
  readonly appointment: Appointment | null;
  readonly fixtures: readonly FixtureView[];
  /** Those of a round robin who have no match in this round. */
  readonly resting: readonly Named[];
}

export interface FixturePage {
  readonly rounds: readonly RoundView[];
  /** Fixtures that match the filter, on all pages. */
  readonly total: number;
}

export type FormMark = 'won' | 'drawn' | 'lost';

export interface RowView extends Readonly<Tally> {
  readonly entrant: Named;
  readonly rank: number;
  readonly goalDifference: number;
  /** "9", or "9:1" where the rules ask for plus:minus. */
  readonly pointsText: Phrase;
  /** Null when points alone place the row. */
  readonly placedBy: PlacedBy | null;
  /** The same as a sentence: "Level on points; placed by goal difference." */
  readonly reason: Phrase | null;
  /** The last five, oldest first. */
  readonly form: readonly FormMark[];
  /** The stage this row leads to as things stand. */
  readonly goesTo: { readonly stage: number; readonly name: Phrase; readonly sideEvent: boolean } | null;
  /** Promotion or relegation, as things stand. */
  readonly moves: 'up' | 'down' | null;
  /** The mark of its entry in `StandingsView.footnotes`. */
  readonly footnote: string | null;
  readonly withdrawn: boolean;
}

export interface StandingsView {
  readonly stage: number;
  readonly group: number;
  /** "Group A", or the stage's name. */
  readonly name: Phrase;
  readonly complete: boolean;
  /** The optional columns that mean something here. */
  readonly shows: { readonly gamePoints: boolean; readonly buchholz: boolean; readonly fouls: boolean };
  readonly rows: readonly RowView[];
  /** Shown under the table: "* Anna: −3 points (came late)". One without a mark is about the whole table. */
  readonly footnotes: readonly { readonly mark: string | null; readonly text: Phrase }[];
}

export interface CrossCell {
  readonly fixtureId: FixtureId;
  /** From the row's side: "3:2", or game points between teams. Null until played. */
  readonly text: string | null;
  readonly mark: FormMark | null;
  readonly atHome: boolean;
}

export interface CrossTableView {
  readonly stage: number;
  readonly group: number;
  readonly name: Phrase;
  /** In table order; both the rows and the columns. */
  readonly entrants: readonly Named[];
  /** `cells[row][column]` lists every meeting of the two. */
  readonly cells: readonly (readonly (readonly CrossCell[])[])[];
  /** How many entrants from the foot of a very large table are left out. */
  readonly omitted: number;
}

/** A bracket shows a series once, as its latest match. */
export interface BracketFixture extends FixtureView {
  readonly earlier?: readonly FixtureView[];
}

interface BracketRound {
  readonly name: Phrase;
  readonly fixtures: readonly BracketFixture[];
  /** It is seeded afresh, so no lines lead to it. */
  readonly isReseeded?: boolean;
}

export interface BracketSection {
  readonly section: FixtureSection;
  readonly name: Phrase;
  /** Left to right, each top to bottom, byes included. A round is as large as the one before it, or half. */
  readonly rounds: readonly BracketRound[];
}

export interface BracketView {
  readonly stage: number;
  readonly name: Phrase;
  /** False for a preview, whose sides are only labels. */
  readonly drawn: boolean;
  readonly sections: readonly BracketSection[];
}

export interface FairPlayRow {
  readonly entrant: Named;
  /** By fewest fouls a match. */
  readonly rank: number;
  readonly played: number;
  readonly fouls: number;
  readonly perMatch: number;
  readonly byKind: Readonly<Record<FoulKind, number>>;
}

export interface HallTableView {
  readonly number: number;
  readonly kind: TableKind;
  readonly fixture: FixtureView | null;
  readonly calledAt: number | null;
}

export interface Resting extends Pick<Player, 'id' | 'name'> {
  /** The competitions in which he could referee. */
  readonly competitionIds: readonly number[];
}

/** In an event it shows the whole hall, and only `hall` and `minutesPerMatch` are the competition's own. */
export interface MatchDayView {
  readonly hall: Hall;
  readonly tables: readonly HallTableView[];
  /** In the order in which they would be called. */
  readonly next: readonly FixtureView[];
  /** The latest results, newest first. */
  readonly recent: readonly FixtureView[];
  /** Neither playing nor refereeing. */
  readonly resting: readonly Resting[];
  /** Those who did not come to a match, and are not called until they are back. */
  readonly away: readonly {
    readonly competitionId: number;
    readonly entrantId: EntrantId;
    readonly players: readonly Player[];
  }[];
  /** Those who are also at a table in another competition of the day, which is not of the same event. */
  readonly calledInBoth?: readonly {
    readonly id: number;
    readonly name: string;
    readonly players: readonly Player[];
  }[];
  /** When matches are called again, if that is on a later day. */
  readonly resumes: { readonly date: string; readonly time: string | null } | null;
  /** Matches still to play, later stages included. */
  readonly remaining: number;
  readonly minutesPerMatch: number;
  /** Null without tables, and at the end. */
  readonly finishAt: number | null;
  /** When today's last match will end, if play goes on another day. */
  readonly dayEndsAt: number | null;
  readonly clock: HallClock;
}

export interface TieView {
  readonly stage: number;
  /** "Group A: Anna, Ben and Carla are level for place 1." */
  readonly text: Phrase;
  readonly entrants: readonly Named[];
  /** The next stage waits for it. Otherwise it is a shared title, which may stand. */
  readonly required: boolean;
}

export interface ClashView {
  /** "Group A", "Round 1". */
  readonly where: Phrase;
  readonly club: Phrase;
  readonly entrants: readonly Named[];
}

export interface StageView {
  readonly index: number;
  readonly kind: StageKind;
  /** Everyone in a group meets all the others. */
  readonly allMeet: boolean;
  /** Only for an open evening. */
  readonly evening: EveningView | null;
  /** Each round is drawn only once the one before it is over. */
  readonly roundByRound: boolean;
  readonly name: Phrase;
  /** Who enters, how they are drawn and how it is played, a sentence each. */
  readonly description: readonly Phrase[];
  readonly status: 'waiting' | 'running' | 'finished';
  readonly drawSeed: number | null;
  readonly adjusted: boolean;
  /** Its draw, or its latest round, is not called before `draws.release`. */
  readonly held: boolean;
  /** Club mates whom the draw has not kept apart. */
  readonly clashes: readonly ClashView[];
  /** By group, its first and last table; empty unless the groups keep their tables. */
  readonly groupTables: readonly (readonly [first: number, last: number])[];
  /** `draws.swap` and `draws.redraw` are open: nothing is played in the stage, or in its latest Swiss round. */
  readonly canRedraw: boolean;
  /** The stage or its latest Swiss round is unstarted, and a draw from today's table would differ from it. */
  readonly redrawOffered: boolean;
  /** Who could take the place of a qualifier who has left without playing here; see `draws.moveUp`. */
  readonly replacements: readonly { readonly leaver: Named; readonly next: Named }[];
  /** Who is in it, by group, in seeding order. */
  readonly groups: readonly (readonly Named[])[];
  readonly rounds: number;
  /** The first round with an open match, or else the last. */
  readonly currentRound: number;
}

export interface EntrantView extends Named {
  readonly players: readonly (Player | null)[];
  readonly seed: number;
  readonly rating: number | null;
  /** Only where the seeding follows it. */
  readonly ranking: number | null;
  readonly club: string | null;
  readonly late: boolean;
  readonly adjustments: readonly Adjustment[];
  readonly withdrawn: boolean;
}

export interface PlaceView {
  readonly place: number;
  readonly entrant: Named;
}

export interface CompetitionSummary {
  readonly id: number;
  readonly name: string;
  readonly date: string;
  /** "Groups, knockout". */
  readonly format: Phrase;
  /** `entries` until the draw, and `drawn` until the first result. */
  readonly status: 'entries' | 'drawn' | 'running' | 'finished';
  readonly archived: boolean;
  readonly imported: boolean;
  /** The main competition, for a side competition. */
  readonly partOf?: number;
  readonly entrantCount: number;
  /** Matches settled and expected, later stages included. */
  readonly played: number;
  readonly total: number;
  /** An open evening makes matches until it is ended, so its `total` says nothing, and nobody knows when it will be over. */
  readonly isOpenEnded: boolean;
  /** More than one where the title is shared. */
  readonly winners: readonly string[];
  /** What is wrong with it, if it has been found damaged. */
  readonly damage: Phrase | null;
}

export interface EventView {
  readonly mainId: number;
  readonly name: string;
  /** In their order of priority. */
  readonly competitions: readonly (Pick<CompetitionSummary, 'id' | 'name' | 'date' | 'status'> & {
    /** It cannot go on until a held draw is released or a tie is settled. */
    readonly awaitsOrganiser: boolean;
    readonly reserved: Hall['reserved'];
    readonly version: string;
  })[];
  /** The latest change to any of them, which the undo button takes back. */
  readonly lastChange: (HistoryEntry & { readonly competitionId: number }) | null;
}

export interface CompetitionView extends CompetitionSummary {
  /** Only for a competition that is in one. */
  readonly event?: EventView;
  readonly setup: Setup;
  readonly stages: readonly StageView[];
  /** In seeding order. */
  readonly entrants: readonly EntrantView[];
  readonly ties: readonly TieView[];
  /** Everyone's final place; empty until the end. */
  readonly places: readonly PlaceView[];
  /** What `competitions.undo` would take back. */
  readonly lastChange: HistoryEntry | null;
  /** A command sends this back, to say what its sender saw. */
  readonly version: string;
}

/** What a format would come to, before anything is stored. */
export interface PlanView {
  readonly stages: readonly {
    readonly stage: Stage;
    readonly name: Phrase;
    readonly description: readonly Phrase[];
    readonly entrants: number;
    readonly matches: number;
  }[];
  readonly rules: Setup['rules'];
  readonly matches: number;
  /** Null without tables. */
  readonly minutes: number | null;
}
