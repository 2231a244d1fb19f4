import type { ListedScore } from '../club/competitions/listed-league.ts';
import type { Rules } from '../club/competitions/rules.ts';
import type { Person } from '../club/people/player.ts';
import type { Phrase } from '../text/phrase.ts';
import type { BySide } from '../vocabulary.ts';
import type { ColumnQuestion, OddName, Question } from './questions.ts';
import type { CodePage, ColumnsPreview, FileContent, Remarks, RowAccounts } from './reading.ts';

/** Where a row and the league disagree: the row counts, the league's fixture stays, or they are two matches. */
export const CONFLICT_CHOICES = ['file', 'stored', 'both'] as const;
export type ConflictChoice = (typeof CONFLICT_CHOICES)[number];

/**
 * What a row of the file does to the league. `added`: a new fixture. `filled`: a result for a fixture that had none.
 * `differs`: the league has another result. `resembles`: it has what may be this match with another name in it.
 * `moved`: the fixture gets another day or round. `unchanged`: the league knows it, or knows more.
 */
export const ROW_EFFECTS = ['differs', 'resembles', 'filled', 'moved', 'added', 'unchanged'] as const;
export type RowEffect = (typeof ROW_EFFECTS)[number];

export interface PreviewFixture extends BySide<string>, ListedScore {
  /** The row's number; with the worksheet, as "Cup!12", or with a count, as "12.2", where that is not unique. */
  readonly key: string;
  readonly row: number;
  readonly round: number | null;
  readonly date: string | null;
  /** In a drawn competition, the fixture that the row goes to. */
  readonly title?: Phrase;
  readonly effect: RowEffect;
  /** For a row that disagrees with the league: the league's fixture, and what is chosen for it so far. */
  readonly conflict: { readonly stored: BySide<string> & ListedScore; readonly choice: ConflictChoice | null } | null;
}

/** A new name that may be another spelling of a player in the club or in the file. */
export interface MergeOffer {
  readonly name: string;
  readonly into: string;
  readonly intoClubPlayer: boolean;
}

/** A player in the preview, with the details that the list gives. */
export interface PreviewPlayer extends Person {
  readonly isNew: boolean;
  /** True if the club has this player, but with other details or archived. */
  readonly isChanged?: boolean;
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
  /** It is a competition that was drawn in the app, so the rows only fill or date its fixtures. */
  readonly isDrawn: boolean;
  /** That league's version, which the import sends back as `saw`. */
  readonly version: string | null;
  readonly rules: Rules;
  /** How many rows have a result. */
  readonly results: number;
  readonly effects: Readonly<Record<RowEffect, number>>;
  /** Fixtures of the league that the file does not list. They stay. */
  readonly notInFile: number;
  /** The choice for rows that have none of their own. Null until the user has chosen. */
  readonly conflicts: ConflictChoice | null;
  /** The first thousand, those that change a stored result first. */
  readonly fixtures: readonly PreviewFixture[];
  /** The table of the file's own results. */
  readonly standings: readonly PreviewStanding[];
}

export interface ImportPreview {
  readonly content: FileContent;
  /** The worksheets to choose from. */
  readonly worksheets: readonly string[];
  /** What each column was taken for. Null while the worksheet is still to be chosen. */
  readonly table: ColumnsPreview | null;
  /** The detected code page of a text that is not Unicode. Null if the user has chosen the encoding. */
  readonly codePage: CodePage | null;
  /** The questions that the file raises, answered or not. */
  readonly questions: readonly Question[];
  readonly columnQuestions: readonly ColumnQuestion[];
  /** The first hundred. */
  readonly oddNames: readonly OddName[];
  readonly rows: RowAccounts;
  readonly problems: Remarks;
  readonly notices: Remarks;
  readonly players: readonly PreviewPlayer[];
  /** The list's categories that the club does not have yet. */
  readonly newCategories: readonly string[];
  readonly offers: readonly MergeOffer[];
  /** Null for a player list. */
  readonly league: LeaguePreview | null;
}

export interface ImportOutcome extends ImportPreview {
  /** Null for a player list. */
  readonly competitionId: number | null;
  /** False if the club knew all of it already. */
  readonly hasChanged: boolean;
}
