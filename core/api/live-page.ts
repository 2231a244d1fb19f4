import type { FixtureStatus, RowView } from '../club/competitions/views/types.ts';
import type { Phrase } from '../text/phrase.ts';
import type { BySide, Side } from '../vocabulary.ts';
import type { HallHead } from './hall-head.ts';

/** The live page. The host keeps a `LiveView`, and a phone downloads only the `LivePage` of it that it shows. */

/** Takes a `LiveQuery`, and answers with a `LivePage`. */
export const VIEW_PATH = '/view';
/** Answers with the `LiveReader`s. */
export const READERS_PATH = '/readers';

export const LIVE_TABS = ['now', 'results', 'standings'] as const;

export const isToCome = ({ status }: { readonly status: FixtureStatus }): boolean =>
  status === 'waiting' || status === 'ready' || status === 'called';

interface LiveEntrant {
  readonly name: string;
  /** Its players' names. No two players of a club have the same. */
  readonly players: readonly string[];
}

/** One game of a meeting between teams, by its players' names. */
export interface LiveGame extends BySide<string>, Pick<LiveMatch, 'id' | 'score' | 'winner'> {}

/** A side is an entrant's name, or a text such as "Winner of match 3". */
export interface LiveMatch extends BySide<Phrase> {
  readonly id: number;
  readonly status: FixtureStatus;
  readonly score: Phrase | null;
  readonly winner: Side | null;
  /** As YYYY-MM-DD, only for a match on a later day. */
  readonly date?: string;
  /** Only for a meeting of teams: its games that have a result. */
  readonly games?: readonly LiveGame[];
}

export interface LiveCall extends BySide<Phrase> {
  readonly table: number | null;
  /** Its competition's name, where there are several. */
  readonly competition: string | null;
  readonly title: Phrase;
  readonly referee: string | null;
}

export interface LiveRow {
  readonly name: string;
  readonly rank: number;
  readonly played: number;
  readonly goals: string;
  readonly points: Phrase;
  readonly goesOn: boolean;
  readonly moves: RowView['moves'];
  readonly footnote: RowView['footnote'];
}

export interface LiveSection<Row> {
  readonly title: Phrase;
  readonly rows: readonly Row[];
}

export interface LiveTable extends LiveSection<LiveRow> {
  readonly footnotes: readonly Phrase[];
}

export type LivePlaces = LiveSection<Pick<LiveRow, 'name' | 'rank'>>;

export interface LiveCompetition {
  readonly id: number;
  readonly name: string;
  readonly entrants: readonly LiveEntrant[];
  /** In the order of play. */
  readonly rounds: readonly LiveSection<LiveMatch>[];
  readonly tables: readonly LiveTable[];
  /** Without rows until the competition is finished. */
  readonly places: LivePlaces;
}

export interface CallWithPlayers extends LiveCall {
  readonly id: number;
  readonly competitionId: number;
  readonly players: readonly string[];
}

/** All that the phones may see. */
export interface LiveView {
  readonly head: HallHead;
  /** Those that are drawn, by priority. */
  readonly competitions: readonly LiveCompetition[];
  readonly playing: readonly CallWithPlayers[];
  /** In the order in which they would be called. */
  readonly next: readonly CallWithPlayers[];
}

/** A name that can be chosen on the page: a person's, a pair's or a team's. */
export interface LiveReader {
  readonly name: string;
  /** The pairs and teams in which this person plays. */
  readonly partOf?: readonly string[];
}

/** What a reader has to do next in one competition. `competition` is its name, where there are several. */
export type LiveTurn = Pick<LiveCall, 'competition'> &
  (
    | { readonly kind: 'play' | 'referee'; readonly call: LiveCall }
    | { readonly kind: 'queued'; readonly call: LiveCall; readonly place: number }
    | { readonly kind: 'later'; readonly match: LiveMatch; readonly title: Phrase }
    | { readonly kind: 'placed'; readonly place: number }
  );

export interface LiveQuery {
  readonly tab: (typeof LIVE_TABS)[number];
  /** The reader's name. */
  readonly me?: string;
  /** Without these, the reader gets his own competition, and of its standings the page with his row. */
  readonly competition?: number;
  readonly page?: number;
}

export interface NowPart {
  readonly tab: 'now';
  /** The most urgent first. */
  readonly turns: readonly LiveTurn[];
  /** The first few places of each finished competition. */
  readonly places: readonly (LivePlaces & Pick<LiveCall, 'competition'>)[];
  readonly playing: readonly (LiveCall & { readonly isMine?: true })[];
  readonly next: NowPart['playing'];
  readonly matches: readonly (LiveMatch & Pick<LiveCall, 'competition' | 'title'>)[];
}

interface Paged<Tab, Section> {
  readonly tab: Tab;
  readonly competition: number | null;
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  readonly sections: readonly Section[];
}

/** The latest round first. */
export type ResultsPart = Paged<'results', LiveSection<LiveMatch>>;
export type StandingsPart = Paged<'standings', LivePlaces | LiveTable>;
export type LivePart = NowPart | ResultsPart | StandingsPart;

export interface LivePage extends HallHead {
  readonly competitions: readonly Pick<LiveCompetition, 'id' | 'name'>[];
  /** Differs whenever the readers do. */
  readonly readersVersion: string;
  readonly part: LivePart;
}

export function pagePath(query: LiveQuery, language: string): string {
  const given = Object.entries({ ...query, language }).filter(([, value]) => value !== undefined);
  return `${VIEW_PATH}?${given.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join('&')}`;
}
