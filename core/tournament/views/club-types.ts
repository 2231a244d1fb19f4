import type { Player, PlayerId } from '../../club/player.ts';
import type { Translated } from '../../language.ts';
import type { FoulKind } from '../../vocabulary.ts';
import type { CompetitionSummary, FormMark } from './types.ts';

/** Views that reach across competitions. */

export interface SeasonRules {
  /** For first place, second place and so on. Those who share a place each get its points. */
  readonly placePoints: readonly number[];
  /** For every place beyond that list. */
  readonly otherPoints: number;
  /** How many of a player's events count; null for all. */
  readonly bestOf: number | null;
}

export interface SeasonSummary extends SeasonRules {
  readonly id: number;
  readonly name: string;
  readonly competitionIds: readonly number[];
}

export interface SeasonResult {
  readonly place: number;
  readonly points: number;
  /** False when it is not among the player's best. */
  readonly counts: boolean;
}

export interface SeasonRow {
  readonly rank: number;
  readonly playerId: PlayerId;
  readonly name: string;
  readonly points: number;
  /** One for each of the season's events, null where the player has no place. */
  readonly results: readonly (SeasonResult | null)[];
}

export interface SeasonView extends SeasonSummary {
  /** By date. One that a correction has reopened counts again once it is finished. */
  readonly events: readonly CompetitionSummary[];
  readonly rows: readonly SeasonRow[];
}

export interface RatingRow {
  readonly rank: number;
  readonly player: Player;
  readonly rating: number;
  readonly played: number;
  /** From the latest match. */
  readonly change: number;
}

export interface MatchTotals {
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly goalsFor: number;
  readonly goalsAgainst: number;
}

export interface RecentMatch {
  readonly matchId: number;
  readonly playedAt: number;
  readonly opponent: { readonly id: PlayerId; readonly name: string };
  /** Null for a friendly. */
  readonly competition: { readonly id: number; readonly name: string } | null;
  readonly mark: FormMark;
  /** From this player's side. */
  readonly scoreText: Translated;
  /** It was played on screen, so it has a report. */
  readonly onScreen: boolean;
}

export interface PlayerRecord {
  readonly player: Player;
  /** A shoot-out counts as a win or a loss here, and as a draw for the rating. */
  readonly totals: MatchTotals;
  readonly rating: number;
  /** After each match, oldest first; thinned evenly to at most 500 points. */
  readonly ratingHistory: readonly { readonly at: number; readonly rating: number }[];
  /** Most met first. */
  readonly headToHead: readonly (MatchTotals & { readonly opponent: RecentMatch['opponent'] })[];
  readonly foulsByKind: Readonly<Record<FoulKind, number>>;
  /** The latest twenty, newest first. */
  readonly recent: readonly RecentMatch[];
  /** Newest first; the place is null until the end. */
  readonly competitions: readonly {
    readonly id: number;
    readonly name: string;
    readonly date: string;
    readonly place: number | null;
  }[];
}
