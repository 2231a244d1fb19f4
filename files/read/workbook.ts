import { strFromU8, unzipSync } from 'fflate';
import { type CellValue, read, readOds, type Sheet as Worksheet } from 'hucre';
import { LIMITS } from '../../core/files/reading.ts';
import { DAY_MS } from '../../core/notation.ts';
import { Refusal, refusal } from '../../core/refusal.ts';
import { OUR_MARK } from '../cell-guard.ts';
import { type Grid, MOST_ROWS_ABOVE_HEADER, tooManyRows } from './grid.ts';

const partsOf = (bytes: Uint8Array, path: RegExp): string =>
  Object.values(unzipSync(bytes, { filter: ({ name }) => path.test(name) }))
    .map((part) => strFromU8(part))
    .join('');

/** The reader never unpacks a part beyond its declared size, so adding those up bounds the memory. */
function checkArchive(bytes: Uint8Array): 'xlsx' | 'ods' {
  const sizes = new Map<string, number>();
  unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  const unpacked = [...sizes].reduce((sum, [name, size]) => sum + (/\.(xml|rels|bin)$/.test(name) ? size : 0), 0);
  if (unpacked > LIMITS.unpackedMegabytes * 2 ** 20)
    throw refusal('file-too-large/unpacked', { megabytes: LIMITS.unpackedMegabytes });
  if (sizes.has('xl/workbook.xml')) return 'xlsx';
  const xml = partsOf(bytes, /^content\.xml$/);
  if (!xml.includes('<office:spreadsheet')) throw refusal('not-a-table/archive');
  // The reader would pass over these rows without a word.
  if (/<table:table-(?:row-group|header-rows|rows)\b/.test(xml)) throw refusal('grouped-rows');
  return 'ods';
}

/** A date as 2024-03-14, with its time if it has one. A bare time, which a spreadsheet counts from the year 1900 or 1904, is 03:02:00. */
function cellText(value: CellValue): string {
  if (!(value instanceof Date))
    return String(value ?? '')
      .trim()
      .replace(/^PT(\d+)H(\d+)M(\d\d).*S$/, '$1:$2:$3');
  if (Number.isNaN(value.getTime())) return '#NUM!';
  const moment = new Date(Math.round(value.getTime() / 1000) * 1000);
  const text = moment.toISOString().slice(0, 19).replace('T', ' ');
  if (moment.getTime() % DAY_MS === 0) return text.slice(0, 10);
  return moment.getUTCFullYear() <= 1904 ? text.slice(11) : text;
}

/** A cell that is merged down its rows holds for each of them, unless a row has nothing of its own. */
function fillMerged(rows: CellValue[][], merges: Worksheet['merges'] = []): void {
  const hasOwn = merges.length > 0 ? rows.map((row) => row.some((value) => value !== null)) : [];
  for (const { startRow, endRow, startCol } of merges)
    for (let at = startRow + 1; at <= Math.min(endRow, rows.length); at++) {
      const row = rows[at];
      if (row && hasOwn[at]) row[startCol] ??= rows[startRow]?.[startCol] ?? null;
    }
}

function gridOf({ name, rows: sparse, cells, merges }: Worksheet, lacksValues: () => boolean): Grid {
  // Of an XLS file, empty rows are missing altogether.
  const rows = Array.from(sparse, (row = []) => row);
  for (const [at, { formula, formulaResult, value }] of cells ?? []) {
    // A formula that was never calculated must not pass for an empty cell, which would hide a lost score.
    const [row = 0, column = 0] = at.split(',').map(Number);
    if (formulaResult === null || (formula && value === '' && lacksValues())) rows[row]?.splice(column, 1, '#FORMULA!');
  }
  const last = rows.findLastIndex((row) => row.some((value) => value !== null));
  if (last >= LIMITS.rows + MOST_ROWS_ABOVE_HEADER) throw tooManyRows();
  fillMerged(rows, merges);
  return { worksheet: name, rows: rows.slice(0, last + 1).map((values) => Array.from(values, cellText)) };
}

/** The visible worksheets of an XLSX or ODS file, which are archives, or of an XLS file. */
export async function readWorkbook(bytes: Uint8Array, isArchive: boolean): Promise<Grid[]> {
  try {
    // By itself the reader knows an ODS file only if its parts come in the usual order.
    const readParts = isArchive && checkArchive(bytes) === 'ods' ? readOds : read;
    const { sheets, properties } = await readParts(bytes, {
      sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
    });
    let isUncalculated: boolean | undefined;
    // The reader gives an empty text both for a formula that yields one and for a formula without a value.
    const lacksValues = (): boolean => (isUncalculated ??= partsOf(bytes, /worksheets\//).includes('</f></c>'));
    return sheets.map((sheet) => ({ ...gridOf(sheet, lacksValues), isOurs: properties?.lastModifiedBy === OUR_MARK }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (/over the \d+ limit/.test(String(error))) throw refusal('file-too-large/cells', { most: LIMITS.cells });
    throw refusal(isArchive ? 'workbook-damaged' : 'old-workbook');
  }
}
