import { z } from 'zod';
import { type Refusal, refusal } from '../refusal.ts';
import type { Phrase } from '../text/phrase.ts';
import { COLUMN_ROLES, type ColumnRole } from './headings.ts';
import { answersSchema } from './questions.ts';

const MEGABYTES = 20;

/** What an import takes at most. A workbook of the most rows, as we export it, fits into the unpacked size. */
export const LIMITS = {
  megabytes: MEGABYTES,
  bytes: MEGABYTES * 1024 * 1024,
  unpackedMegabytes: 128,
  rows: 200_000,
  players: 10_000,
  /** Empty ones count too, up to the last row and column that are used. */
  cells: 20_000_000,
  filledCells: 4_000_000,
  /** In a cell, as in Excel, or in a line of text. */
  characters: 32_767,
} as const;

export const CONTENTS = ['results', 'players'] as const;
export type FileContent = (typeof CONTENTS)[number];

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The encodings from before Unicode, which can only be told apart by the letters that they would give. */
export const CODE_PAGES = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'macintosh',
] as const;
export type CodePage = (typeof CODE_PAGES)[number];

export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', ...CODE_PAGES] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** Each role's column, by its heading or by its number from 1. */
const columnChoices = z.partialRecord(z.enum(COLUMN_ROLES), z.union([z.int().min(1).max(500), z.string().min(1)]));
export type ColumnChoices = z.output<typeof columnChoices>;

/** The columns that the user chose for a layout, kept for the next file with that layout. */
export const savedColumns = z.object({ columns: columnChoices, hasHeader: z.boolean() });
export type SavedColumns = z.output<typeof savedColumns>;

/** How to read a file. An option that is absent is worked out from the file. */
export const readingOptions = z.object({
  content: z.enum(CONTENTS).optional(),
  worksheets: z.array(z.string()).max(1_000).optional(),
  dates: z.enum(DATE_ORDERS).optional(),
  encoding: z.enum(ENCODINGS).optional(),
  /** Columns that are left out are not read. An empty choice sets aside what was remembered for the layout. */
  columns: columnChoices.optional(),
  /** With `columns`: whether the table's first row holds headings. */
  hasHeader: z.boolean().optional(),
  /** Whether each match is listed twice, once from each side. */
  mirrored: z.boolean().optional(),
  answers: answersSchema.optional(),
});
export type ReadingOptions = z.output<typeof readingOptions>;

/** One sentence about a file. As a problem it stops the import; as a notice it says how something was read. */
export interface Remark {
  readonly code: string;
  /** As a spreadsheet numbers it; null for the file as a whole. The text names it too. */
  readonly row: number | null;
  readonly text: Phrase;
}

/** Only the first hundred remarks are listed. */
export interface Remarks {
  readonly listed: readonly Remark[];
  readonly count: number;
}

/** How the columns got their roles. With `unknown` the roles are only a suggestion, and nothing is read. */
export type ColumnBasis = 'header' | 'cells' | 'lines' | 'cross-table' | 'chosen' | 'remembered' | 'unknown';

export interface ColumnsPreview {
  readonly basis: ColumnBasis;
  /** The first of the worksheets that are read. */
  readonly worksheet: string | null;
  readonly hasHeader: boolean;
  readonly columns: readonly {
    readonly heading: string;
    readonly examples: readonly string[];
    readonly role: ColumnRole | null;
  }[];
}

/** What became of a row that is not empty. A `notice` is a row that is left out. */
export const ROW_KINDS = ['problem', 'notice', 'match', 'name', 'heading'] as const;
export type RowKind = (typeof ROW_KINDS)[number];

export interface RowAccount {
  readonly row: number;
  /** Named only when several are read. */
  readonly worksheet: string | null;
  readonly kind: RowKind;
  /** The row as the file has it. */
  readonly text: string;
  readonly reason: Phrase | null;
}

export interface RowAccounts {
  /** At most a thousand rows, in the file's order. Problems and notices are the last to be left out. */
  readonly listed: readonly RowAccount[];
  readonly counts: Readonly<Record<RowKind, number>>;
}

export const fileTooLarge = (): Refusal => refusal('file-too-large', { megabytes: MEGABYTES });
