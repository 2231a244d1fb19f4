import type { Rules } from '../tournament/rules.ts';
import type { BySide } from '../vocabulary.ts';
import type { Content, Remarks } from './reading.ts';

export const CONFLICT_CHOICES = ['file', 'stored'] as const;
export type ConflictChoice = (typeof CONFLICT_CHOICES)[number];

/**
 * What a row of the file does to the league. `added`: a new fixture. `filled`: a result for a fixture that had none.
 * `differs`: the league has another result. `unchanged`: the league knows it, or knows more.
 */
export const ROW_EFFECTS = ['differs', 'filled', 'added', 'unchanged'] as const;
export type RowEffect = (typeof ROW_EFFECTS)[number];

export interface PreviewFixture extends BySide<string> {
  readonly row: number;
  readonly round: number | null;
  readonly date: string | null;
  readonly goals: BySide<number> | null;
  readonly effect: RowEffect;
  /** What the league has, where it differs. */
  readonly stored: BySide<number> | null;
}

/** A new name that may be another spelling of a player in the club or in the file. */
export interface MergeOffer {
  readonly name: string;
  readonly into: string;
  readonly intoClubPlayer: boolean;
}

export interface PreviewStanding {
  readonly rank: number;
  readonly name: string;
  readonly played: number;
  readonly goalsFor: number;
  readonly goalsAgainst: number;
  readonly points: number;
}

export interface LeaguePreview {
  readonly name: string;
  /** The league of that name, which the import would update. */
  readonly existingId: number | null;
  readonly rules: Rules;
  /** How many rows have a result. */
  readonly results: number;
  readonly effects: Readonly<Record<RowEffect, number>>;
  /** Fixtures of the league that the file does not list. They stay. */
  readonly notInFile: number;
  /** Which side of a differing row would be kept; null while that is to be chosen. */
  readonly conflicts: ConflictChoice | null;
  /** The first thousand, those that change a stored result first. */
  readonly fixtures: readonly PreviewFixture[];
  /** The table of the file's own results. */
  readonly standings: readonly PreviewStanding[];
}

export interface ImportPreview {
  readonly content: Content;
  /** The worksheets to choose from. */
  readonly worksheets: readonly string[];
  readonly problems: Remarks;
  readonly notices: Remarks;
  readonly players: readonly { readonly name: string; readonly isNew: boolean }[];
  readonly offers: readonly MergeOffer[];
  /** Null for a player list. */
  readonly league: LeaguePreview | null;
}

export interface ImportOutcome extends ImportPreview {
  /** Null for a player list. */
  readonly competitionId: number | null;
}
