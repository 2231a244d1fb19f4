import type { Appointment } from '../../core/club/competitions/setup.ts';
import type { SheetName } from '../../core/files/exporting.ts';
import type { Language } from '../../core/language.ts';
import type { BySide } from '../../core/vocabulary.ts';

/** The model of an export, independent of the file format. All its texts are already in one language. */

export type Value = string | number | null;

export interface DataColumn {
  readonly header: string;
  readonly isDate?: boolean;
  readonly isTime?: boolean;
}

/** For spreadsheets: one value a cell, and numbers as numbers. */
export interface DataTable {
  readonly columns: readonly DataColumn[];
  readonly rows: readonly (readonly Value[])[];
}

/** For programs: the same fields in every language and every competition. */
export type JsonRecord = Readonly<Record<string, unknown>>;

export interface PrintColumn {
  readonly header: string;
  /** What an abbreviated header stands for. */
  readonly meaning?: string;
  readonly align: 'left' | 'center' | 'right';
  /** In points at the normal type size; columns without one share the rest. */
  readonly width?: number;
  /** Left out on a phone. */
  readonly isMinor?: boolean;
}

export interface PrintCell {
  readonly text: string;
  readonly tone?: 'strong' | 'soft' | 'won' | 'lost' | 'blocked' | 'ticked' | 'unticked';
  /** The cell's link on a website. By default a member's name links to their page; null prevents that. */
  readonly href?: string | null;
}

export interface PrintTable {
  readonly caption: string | null;
  readonly columns: readonly PrintColumn[];
  readonly rows: readonly { readonly cells: readonly PrintCell[]; readonly marked?: boolean }[];
  readonly footnote?: string;
}

export interface BracketSide {
  readonly name: string;
  readonly score: string;
  readonly tone: 'strong' | 'soft' | 'plain';
}

export interface BracketMatch {
  readonly id: number;
  /** The matches whose winners come here. */
  readonly fedBy: readonly number[];
  /** Its number, and how it was decided. */
  readonly note: string;
  readonly sides: readonly BracketSide[];
}

export interface BracketRound {
  readonly name: string;
  readonly matches: readonly BracketMatch[];
}

/** An empty text is left to be filled in by hand. */
export interface Slip {
  readonly title: string;
  readonly table: string;
  readonly home: string;
  readonly away: string;
  readonly start: BySide<number> | null;
  readonly referee: string;
}

/** A page for one group, or for one meeting of teams, to be filled in by hand. */
export interface GroupSheet {
  readonly caption: string;
  /** The competition, and where the group plays. */
  readonly note: string;
  readonly crossTable: PrintTable | null;
  readonly order: PrintTable;
  /** What stands under each line to sign on. */
  readonly signatures?: readonly string[];
}

/** One certificate. An empty text leaves its line blank. */
export interface Certificate {
  readonly name: string;
  /** The winner's club, or a team's players. */
  readonly origin: string;
  /** Such as "1st place". For a category or a side event, `contest` names it. */
  readonly award: string;
  readonly contest: string;
}

export interface Certificates {
  readonly club: string;
  /** A PNG. */
  readonly logo: Uint8Array | null;
  readonly day: string;
  readonly pages: readonly Certificate[];
}

export interface CalendarEvent extends Appointment {
  /** The time zone of its `time`. */
  readonly zone: string;
  /** It stays the same when the fixture moves, so that a calendar moves the event too. */
  readonly id: string;
  /** It grows with every change. */
  readonly sequence: number;
  readonly title: string;
  readonly description: string;
  /** True if the fixture was postponed from this date and has no new one yet. */
  readonly isCancelled: boolean;
  readonly playerIds: readonly number[];
}

/** A piece of a printed page. `grid` is a cross table, whose first two columns name the row. `fixtures` have no header. */
export type Block =
  | { readonly kind: 'table' | 'grid'; readonly table: PrintTable }
  | { readonly kind: 'fixtures'; readonly tables: readonly PrintTable[] }
  | { readonly kind: 'bracket'; readonly caption: string; readonly rounds: readonly BracketRound[] }
  | { readonly kind: 'slips'; readonly caption: string; readonly slips: readonly Slip[] }
  | ({ readonly kind: 'group-sheet' } & GroupSheet)
  | { readonly kind: 'notes' | 'totals' | 'prose'; readonly lines: readonly string[] };

/** The ways in which one sheet can be written. A file format calls only the one that it needs. */
export interface Shapes {
  data?(): DataTable;
  json?(): JsonRecord[];
  blocks?(): Block[];
  /** Paragraphs of lines for a chat. */
  chat?(): string[][];
  /** Text that brings its own headline. */
  prose?(): string;
  certificates?(): Certificates;
  events?(): CalendarEvent[];
}

export interface Part extends Shapes {
  readonly sheet: SheetName;
  /** Its name in a web page's links, where the sheet's own would stand twice. */
  readonly anchor?: string;
  readonly title: string;
}

export interface ExportDocument {
  readonly title: string;
  readonly subtitle: string;
  /** Says when, and with what, it was made. */
  readonly imprint: string;
  readonly language: Language;
  /** True for `everything` and `event`, which keep their shape in JSON even with one part. */
  readonly isCollection: boolean;
  readonly parts: readonly Part[];
}
