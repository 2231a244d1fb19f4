import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { type CellValue, type MergeRange, readOds, readXls, readXlsx, type Sheet as Worksheet } from 'hucre';
import { LIMITS } from '../../../core/files/reading.ts';
import { DAY_MS } from '../../../core/notation.ts';
import { Refusal, refusal } from '../../../core/refusal.ts';
import { OUR_MARK } from '../../cell-guard.ts';
import { Allowance } from './allowance.ts';
import { checkArchive, ROW_GROUP } from './archive-size.ts';
import { type Grid, MOST_ROWS_ABOVE_HEADER, rowsWithin, tooManyRows } from './grid.ts';
import { checkXls } from './xls-size.ts';

const READERS = { xlsx: readXlsx, ods: readOds, xls: readXls };

/** A date as 2024-03-14, with its time if it has one. A bare time, which a spreadsheet counts from the year 1900 or 1904, is 03:02:00. */
function cellText(value: CellValue): string {
  if (!(value instanceof Date))
    return String(value)
      .trim()
      .replace(/^PT(\d+)H(\d+)M(\d\d)[\d.]{0,20}S$/, '$1:$2:$3');
  if (Number.isNaN(value.getTime())) return '#NUM!';
  const moment = new Date(Math.round(value.getTime() / 1000) * 1000);
  const text = moment.toISOString().slice(0, 19).replace('T', ' ');
  if (moment.getTime() % DAY_MS === 0) return text.slice(0, 10);
  return moment.getUTCFullYear() <= 1904 ? text.slice(11) : text;
}

/** Copies a cell that is merged over several rows into each of them, except rows that are otherwise empty. */
function fillMerged(rows: CellValue[][], merges: readonly MergeRange[], allowance: Allowance): void {
  const hasOwn = merges.length > 0 ? rows.map((row) => row.some((value) => value !== null)) : [];
  for (const { startRow, endRow, startCol } of merges) {
    const value = rows[startRow]?.[startCol] ?? null;
    for (let at = startRow + 1; value !== null && at <= Math.min(endRow, rows.length); at++) {
      const row = rows[at] ?? [];
      allowance.spend('cells', Math.max(1, startCol - row.length));
      if (hasOwn[at]) row[startCol] ??= value;
    }
  }
}

function gridOf(
  { name, rows: sparse, cells, merges = [] }: Worksheet,
  isUncalculated: boolean,
  allowance: Allowance,
): Grid {
  // In an XLS file, empty rows are missing altogether.
  const rows = Array.from(sparse, (row = []) => row);
  for (const [at, { formula, formulaResult, value, style }] of cells ?? []) {
    // A formula that was never calculated must not look like an empty cell, because that would hide a lost score. The
    // library returns an empty text both for such a formula and for one whose result is empty.
    const [row = 0, column = 0] = at.split(',').map(Number);
    if (formulaResult === null || (formula && value === '' && isUncalculated))
      rows[row]?.splice(column, 1, '#FORMULA!');
    else if (typeof value === 'number' && /^00+$/.test(style?.numFmt ?? ''))
      rows[row]?.splice(column, 1, String(value).padStart(style?.numFmt?.length ?? 0, '0'));
  }
  rows.length = rows.findLastIndex((row) => row.some((value) => value !== null)) + 1;
  if (rows.length > LIMITS.rows + MOST_ROWS_ABOVE_HEADER) throw tooManyRows();
  fillMerged(rows, merges, allowance);
  return { worksheet: name, rows: rowsWithin(rows, cellText, allowance, name) };
}

/** The library skips rows that stand in a group, so it gets a copy of the ODS file without the groups. */
function withoutRowGroups(bytes: Uint8Array): Uint8Array {
  const parts = unzipSync(bytes, { filter: ({ name }) => ['mimetype', 'meta.xml', 'content.xml'].includes(name) });
  const content = strFromU8(parts['content.xml'] ?? new Uint8Array()).replace(ROW_GROUP, '');
  return zipSync({ ...parts, 'content.xml': strToU8(content) }, { level: 0 });
}

/**
 * The visible worksheets of an XLSX or ODS file, which are archives, or of an XLS file. `keepsZeros` also reads the
 * number formats, which takes longer, to write a number with the leading zeros that it is shown with.
 */
export async function readWorkbook(bytes: Uint8Array, isArchive: boolean, keepsZeros = false): Promise<Grid[]> {
  try {
    const { format, isUncalculated, charts, hasRowGroups } = isArchive
      ? await checkArchive(bytes)
      : ({ format: 'xls', isUncalculated: false, charts: new Set(), hasRowGroups: false } as const);
    if (format === 'xls') checkXls(bytes);
    const { sheets, properties } = await READERS[format](hasRowGroups ? withoutRowGroups(bytes) : bytes, {
      readStyles: keepsZeros,
      sheets: ({ hidden, veryHidden, index }) => !hidden && !veryHidden && !charts.has(index),
    });
    const [isOurs, allowance] = [properties?.lastModifiedBy === OUR_MARK, new Allowance()];
    return sheets.map((sheet) => ({ ...gridOf(sheet, isUncalculated, allowance), isOurs }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw refusal(isArchive ? 'workbook-damaged' : 'old-workbook');
  }
}
