import { nameKey } from '../../../core/club/people/player.ts';
import { COLUMN_ROLES, ROLES_IN } from '../../../core/files/headings.ts';
import type { ColumnChoices, ColumnsPreview, FileContent, SavedColumns } from '../../../core/files/reading.ts';
import { refusal } from '../../../core/refusal.ts';
import { filledCells, type Grid, isBlank, MOST_ROWS_ABOVE_HEADER, type Row } from './grid.ts';
import { type ColumnLayout, type Columns, columnsOf, countHeadings, isNumber, isText, sampleBelow } from './layout.ts';
import { excerpt } from './remarks.ts';
import { looksLikeScore, meansNotPlayed } from './score.ts';

/** The columns as the preview shows them, and the user's own choice of columns. */

const MOST_COLUMNS_SHOWN = 60;
const EXAMPLES = 3;
const LONGEST_EXAMPLE = 24;

const isFigure = (cell: string): boolean => /\d/.test(cell) && !isText(cell);

/** Finds the table's first row below any titles, and whether it is a header, even if its headings are unknown. */
export function topOf(rows: readonly Row[]): { at: number; isHeader: boolean } {
  const top = [...rows.slice(0, MOST_ROWS_ABOVE_HEADER).entries()].filter(([, row]) => !isBlank(row));
  const widths = top.map(([, row]) => filledCells(row).length);
  const usual = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0;
  const known = top.find(([, row]) => countHeadings(row) >= Math.min(2, usual));
  if (known) return { at: known[0], isHeader: true };
  const isWide = (row: Row): boolean => filledCells(row).length >= Math.min(usual, Math.max(3, usual - 2));
  const firstFigures = top.findIndex(([, row]) => isWide(row) && row.some(isFigure));
  const [aboveAt, above] = top[firstFigures - 1] ?? [];
  // An unplayed fixture has no figures either, but unlike headings its names occur again further down.
  const isHeader =
    above &&
    isWide(above) &&
    // Headings are remembered with a choice of columns, and a person's row must never be.
    !above.some((cell) => /\S@\S/.test(cell)) &&
    !top
      .slice(firstFigures)
      .some(([, row]) => row.join() !== above.join() && filledCells(above).some((cell) => row.includes(cell)));
  return isHeader
    ? { at: aboveAt ?? 0, isHeader }
    : { at: top.find(([, row]) => isWide(row))?.[0] ?? 0, isHeader: false };
}

/** A key that is the same for files with the same layout: their headings, or else the kind of cell in each column. */
export function layoutKey({ rows, lines }: Grid): string {
  if (lines) return 'lines';
  const { at, isHeader } = topOf(rows);
  if (isHeader) return (rows[at] ?? []).map(nameKey).join('\t').trimEnd();
  const sample = sampleBelow(rows, at - 1);
  return [isText, isNumber, looksLikeScore, isFigure].map((test) => columnsOf(sample, test).join()).join('/');
}

export const contentOf = (columns: ColumnChoices): FileContent =>
  ROLES_IN.results.some((role) => columns[role] !== undefined) ? 'results' : 'players';

/** Undefined if the grid lacks a heading that the choice names. */
export function chosenLayout(
  { rows, lines }: Grid,
  choices: ColumnChoices,
  hasHeader?: boolean,
): ColumnLayout | undefined {
  const headings = Object.values(choices)
    .filter((column) => typeof column === 'string')
    .map(nameKey);
  const top = lines ? { at: 0, isHeader: false } : topOf(rows);
  const headedAt = rows
    .slice(0, MOST_ROWS_ABOVE_HEADER)
    .findIndex((row) => headings.every((heading) => row.some((cell) => nameKey(cell) === heading)));
  if (headedAt < 0) return undefined;
  const headerAt = headings.length > 0 ? headedAt : (hasHeader ?? top.isHeader) ? top.at : -1;
  const header = (rows[headerAt] ?? []).map(nameKey);
  const entries = Object.entries(choices).map(
    ([role, column]) => [role, typeof column === 'string' ? header.indexOf(nameKey(column)) : column - 1] as const,
  );
  const width = Math.max(...sampleBelow(rows, headerAt - 1).map(({ length }) => length));
  if (entries.some(([, column]) => column >= width)) return undefined;
  const twice = entries.find(([, column], index) => entries.findIndex(([, other]) => other === column) < index);
  if (twice) throw refusal('column-twice', { column: twice[1] + 1 });
  return { headerAt, basis: 'chosen', columns: Object.fromEntries(entries) };
}

export const savedColumnsOf = ({ headerAt, columns }: ColumnLayout): SavedColumns => ({
  columns: Object.fromEntries(Object.entries(columns).map(([role, column]) => [role, column + 1])),
  hasHeader: headerAt >= 0,
});

export function columnsPreview(
  { rows, lines, worksheet }: Grid,
  { headerAt, columns, basis }: ColumnLayout,
  content: FileContent,
): ColumnsPreview {
  const header = rows[headerAt] ?? [];
  const below = sampleBelow(rows, headerAt < 0 && !lines ? topOf(rows).at - 1 : headerAt);
  const wide = below.filter((row) => filledCells(row).length > 1);
  const sample = wide.length > 0 ? wide : below;
  const width = Math.max(...[header, ...sample].map((row) => row.findLastIndex(Boolean) + 1));
  // If home and away each have a column, a column with both names is not read.
  const read: Columns =
    columns.home !== undefined && columns.away !== undefined && basis === 'header'
      ? { ...columns, pairing: undefined }
      : columns;
  const offered: readonly string[] = ROLES_IN[content];
  return {
    basis,
    worksheet,
    hasHeader: headerAt >= 0,
    columns: Array.from({ length: Math.min(width, MOST_COLUMNS_SHOWN) }, (_, column) => ({
      heading: excerpt(header[column] ?? ''),
      examples: [...new Set(sample.map((row) => row[column] ?? ''))]
        .filter((cell) => !meansNotPlayed(cell))
        .slice(0, EXAMPLES)
        .map((cell) => excerpt(cell, LONGEST_EXAMPLE)),
      role: COLUMN_ROLES.find((role) => read[role] === column && offered.includes(role)) ?? null,
    })),
  };
}
