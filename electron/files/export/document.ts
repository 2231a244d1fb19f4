import type { SheetName } from '../../../core/files/exporting.ts';
import type { Language } from '../../../core/language.ts';

/** An export between the views it is made from and the format it is written in. All texts are in one language. */

export type Value = string | number | null;

export interface Column {
  readonly header: string;
  readonly isDate?: boolean;
}

/** For spreadsheets: one value a cell, and numbers as numbers. */
export interface DataTable {
  readonly columns: readonly Column[];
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
  readonly tone?: 'strong' | 'soft' | 'won' | 'lost' | 'blocked';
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
  readonly referee: string;
}

/** For people. `grid` is a cross table, whose first two columns name the row; `fixtures` need no column heads. */
export type Block =
  | { readonly kind: 'table' | 'grid'; readonly table: PrintTable }
  | { readonly kind: 'fixtures'; readonly tables: readonly PrintTable[] }
  | { readonly kind: 'bracket'; readonly caption: string; readonly rounds: readonly BracketRound[] }
  | { readonly kind: 'slips'; readonly caption: string; readonly slips: readonly Slip[] }
  | { readonly kind: 'notes'; readonly lines: readonly string[] };

/** One sheet in each of its shapes. A format asks only for the shape that it writes. */
export interface Shapes {
  data?(): DataTable;
  json?(): JsonRecord[];
  blocks?(): Block[];
  /** Paragraphs of lines for a chat. */
  chat?(): string[][];
}

export interface Part extends Shapes {
  readonly sheet: SheetName;
  readonly title: string;
}

export interface ExportDocument {
  readonly title: string;
  readonly subtitle: string;
  /** Says when, and with what, it was made. */
  readonly imprint: string;
  readonly language: Language;
  /** True for `everything`, which keeps its shape in JSON even when it has one part. */
  readonly isCollection: boolean;
  readonly parts: readonly Part[];
}
