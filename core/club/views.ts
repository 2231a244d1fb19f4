import type { Phrase } from '../text/phrase.ts';
import type { FoulKind } from '../vocabulary.ts';
import type { Score } from './competitions/score.ts';
import type { CompetitionSummary, FormMark } from './competitions/views/types.ts';
import type { Player, PlayerId } from './people/player.ts';

/** Views that reach across competitions. */

export const SEASON_TIEBREAKS = ['best-places', 'most-events', 'latest-event'] as const;
export type SeasonTiebreak = (typeof SEASON_TIEBREAKS)[number];

export interface SeasonRules {
  /** For first place, second place and so on. Those who share a place each get its points. */
  readonly placePoints: readonly number[];
  /** For every place beyond that list. */
  readonly otherPoints: number;
  /** How many of a player's events count; null for all. */
  readonly bestOf: number | null;
  /** In order. Those whom none of them parts share a rank. */
  readonly tiebreaks: readonly SeasonTiebreak[];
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
  /** What parted it from the last rival level with it; null when points alone place it. */
  readonly placedBy: SeasonTiebreak | 'shared' | null;
  /** One for each of the season's events, null where the player has no place. */
  readonly results: readonly (SeasonResult | null)[];
}

export interface SeasonView extends SeasonSummary {
  /** By date. One that a correction has reopened counts again once it is finished. */
  readonly events: readonly CompetitionSummary[];
  readonly rows: readonly SeasonRow[];
  /** Whether any guest has a place, shown or not. */
  readonly hasGuests: boolean;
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

/** Two sides' matches against each other, seen from the first. */
export interface Rivalry extends MatchTotals {
  /** The latest score. */
  readonly latest: Phrase | null;
  readonly latestScore: Score | null;
}

export interface RecentMatch {
  readonly matchId: number;
  readonly playedAt: number;
  /** In doubles, the first of the two under the names of both. */
  readonly opponent: { readonly id: PlayerId; readonly name: string };
  /** Null for a friendly. */
  readonly competition: { readonly id: number; readonly name: string } | null;
  readonly mark: FormMark;
  /** From this player's side. */
  readonly scoreText: Phrase;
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
  /** Null without any. The figures above are of singles alone. */
  readonly doubles: {
    readonly rating: number;
    readonly totals: MatchTotals;
    /** The most frequent first. */
    readonly partners: readonly (MatchTotals & { readonly partner: RecentMatch['opponent'] })[];
  } | null;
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

/** The part of a record that needs no ratings. */
export type PlayerResults = Pick<PlayerRecord, 'totals' | 'headToHead' | 'recent' | 'competitions'> & {
  readonly doubles: Omit<NonNullable<PlayerRecord['doubles']>, 'rating'> | null;
};
