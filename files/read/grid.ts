import type { NearPair } from '../../core/club/near-names.ts';
import { LIMITS } from '../../core/files/reading.ts';
import { type Refusal, refusal } from '../../core/refusal.ts';

/** Cells as text, whatever the file's format. Row n of the file is `rows[n - 1]`, so empty rows are kept. */
export interface Grid {
  /** Null outside a workbook. */
  readonly worksheet: string | null;
  readonly rows: readonly Row[];
  /** Lines of prose, such as "Anna - Ben 3:2", which `rows` holds taken apart. */
  readonly lines?: readonly string[];
  /** Names in those lines that may be other names with a remark. */
  readonly doubts?: readonly NearPair[];
  /** One of our own exports, in which every name is a name. */
  readonly isOurs?: boolean;
  /** Its columns are the keys of JSON objects, whose order means nothing. */
  readonly isKeyed?: boolean;
  /** Cells that an apostrophe in front marked as plain text. */
  readonly guarded?: ReadonlySet<string>;
}
export type Row = readonly string[];

/** Titles and headers come on top of the rows that the limit counts. */
export const MOST_ROWS_ABOVE_HEADER = 100;

/** Also true of rules such as `-----` and of a code fence. */
export const isBlank = (row: Row): boolean => row.every((cell) => /^(?:|:?[-=_+]{3,}:?|```\w*)$/.test(cell));

export const filledCells = (row: Row): string[] => row.filter((cell) => cell !== '');

/** Such a cell is a name even if it reads like "Bye", "?" or "#N/A". */
export const isVerbatim = ({ isOurs, guarded }: Grid, cell: string): boolean =>
  cell !== '' && (isOurs === true || guarded?.has(cell) === true);

export const tooManyRows = (): Refusal => refusal('too-many-rows', { most: LIMITS.rows });
