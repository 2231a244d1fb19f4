import type { FixtureStatus, RowView } from '../club/competitions/views/types.ts';
import type { Phrase } from '../text/phrase.ts';
import type { BySide, Side } from '../vocabulary.ts';

/** All that the phones' listener offers besides the page itself. */
export const LIVE_PATHS = { view: '/view', news: '/news' } as const;

/** The listener speaks at least this often, so that a phone can tell a dead connection from a quiet one. */
export const HEARTBEAT_MS = 10_000;

export const isToCome = ({ status }: { readonly status: FixtureStatus }): boolean =>
  status === 'waiting' || status === 'ready' || status === 'called';

export interface LiveNews {
  /** Differs whenever the view does. */
  readonly version: string;
}

export interface LiveEntrant {
  readonly id: number;
  readonly name: string;
  /** The ids of those who play for it, by which referees are named. */
  readonly playerIds: readonly number[];
  /** Only for a team. */
  readonly members?: readonly { readonly id: number; readonly name: string }[];
}

/** One game of a meeting between teams, by its players' names. */
export interface LiveGame extends BySide<string>, Pick<LiveMatch, 'id' | 'score' | 'winner'> {}

/** A side is an entrant's id, or else says where it will come from. */
export interface LiveMatch extends BySide<number | Phrase> {
  readonly id: number;
  /** An index into `LiveView.titles`. */
  readonly title: number;
  readonly status: FixtureStatus;
  readonly score: Phrase | null;
  readonly winner: Side | null;
  /** Only for teams: those that have a result. */
  readonly games?: readonly LiveGame[];
}

export interface LiveCall {
  readonly id: number;
  readonly table: number | null;
  readonly title: Phrase;
  readonly names: BySide<Phrase>;
  readonly entrantIds: readonly number[];
  readonly playerIds: readonly number[];
  readonly referee: { readonly id: number; readonly name: string } | null;
}

export interface LiveRow {
  readonly entrantId: number;
  readonly rank: number;
  readonly played: number;
  readonly goals: string;
  readonly points: string;
  readonly goesOn: boolean;
  readonly moves: RowView['moves'];
  readonly footnote: RowView['footnote'];
}

/** One competition as the phones see it, kept small because every phone fetches it after every result. */
export interface LiveView {
  readonly name: string;
  readonly played: number;
  readonly total: number;
  readonly entrants: readonly LiveEntrant[];
  readonly playing: readonly LiveCall[];
  /** In the order in which they would be called. */
  readonly next: readonly LiveCall[];
  readonly titles: readonly Phrase[];
  /** In the order of their rounds. */
  readonly matches: readonly LiveMatch[];
  readonly tables: readonly {
    readonly name: Phrase;
    readonly rows: readonly LiveRow[];
    readonly footnotes: readonly Phrase[];
  }[];
  /** Empty until the end. */
  readonly places: readonly { readonly place: number; readonly entrantId: number }[];
}
