import { LIMITS } from '../../../core/files/reading.ts';
import { Refusal } from '../../../core/refusal.ts';

/** Cells as text, whatever the file's format. Row n of the file is `rows[n - 1]`, so empty rows are kept. */
export interface Grid {
  /** Null outside a workbook. */
  readonly worksheet: string | null;
  readonly rows: readonly Row[];
}
export type Row = readonly string[];

/** Titles and headers come on top of the rows that the limit counts. */
export const MOST_ROWS_ABOVE_HEADER = 100;

/** Also true of rules such as `-----` and of a code fence. */
export const isBlank = (row: Row): boolean => row.every((cell) => /^(?:|:?[-=_+]{3,}:?|```\w*)$/.test(cell));

export const filledCells = (row: Row): string[] => row.filter((cell) => cell !== '');

export const tooManyRows = (): Refusal =>
  new Refusal('too-many-rows', {
    en: `The file has more than ${LIMITS.rows.toLocaleString('en')} rows, the most that can be imported at once.`,
    de: `Die Datei hat mehr als ${LIMITS.rows.toLocaleString('de')} Zeilen; mehr lässt sich nicht auf einmal importieren.`,
  });
