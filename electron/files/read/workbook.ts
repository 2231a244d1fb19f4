import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { LIMITS } from '../../../core/files/reading.ts';
import { Refusal } from '../../../core/refusal.ts';
import { type Grid, MOST_ROWS_ABOVE_HEADER, tooManyRows } from './grid.ts';

/** The reader fills the whole rectangle up to the last cell, so one stray cell far out could exhaust the memory. */
const MOST_CELLS = 20_000_000;
const DAY_MS = 86_400_000;

const isWorksheet = (path: string): boolean => /worksheets\/[^/]+\.xml$/.test(path);

const tooLargeUnpacked = (): Refusal =>
  new Refusal('file-too-large', {
    en: `Unpacked, the workbook is larger than ${LIMITS.megabytes} MB, the most that can be imported at once.`,
    de: `Entpackt ist die Mappe größer als ${LIMITS.megabytes} MB; mehr lässt sich nicht auf einmal importieren.`,
  });

/** A part is never unpacked beyond its declared size, so adding those up bounds the memory. */
function unpack(bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter: ({ name, originalSize, size }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += Math.max(originalSize, size);
      if (total > LIMITS.bytes) throw tooLargeUnpacked();
      return true;
    },
  });
}

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** The rectangle up to the last cell that holds something. */
function countCells(sheet: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of sheet.matchAll(/<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnNumber(letters));
  }
  if (rows > LIMITS.rows + MOST_ROWS_ABOVE_HEADER || /<(?:\w+:)?row [^<>]*?\br="\d{8}/.test(sheet)) throw tooManyRows();
  return rows * columns;
}

/** The reader takes `#REF!` and a formula that was never calculated for empty cells, which would hide a lost score. */
const withErrorsAsText = (sheet: string): string =>
  sheet
    .replace(/(<(?:\w+:)?c [^<>]*?)\bt="e"/g, '$1t="str"')
    .replace(
      /<c [^<>]*?\b(r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#FORMULA!</v></c>',
    )
    .replace(/(<c [^<>]*?)\bt="str"([^<>]*><f[^<>]*>[^<]*<\/f>)<\/c>/g, '$1t="str"$2<v>#FORMULA!</v></c>');

function checkedArchive(parts: Unzipped): ArrayBuffer {
  let cells = 0;
  const checked = Object.entries(parts).map(([path, part]) => {
    if (!isWorksheet(path)) return [path, part];
    const sheet = strFromU8(part);
    cells += countCells(sheet);
    if (cells > MOST_CELLS) throw tooLargeUnpacked();
    return [path, strToU8(withErrorsAsText(sheet))];
  });
  return zipSync(Object.fromEntries(checked), { level: 0 }).buffer as ArrayBuffer;
}

/** A date as 2024-03-14, and a bare time, which a spreadsheet counts from the year 1900 or 1904, as 03:02:00. */
function cellText(value: unknown): string {
  if (!(value instanceof Date)) return String(value ?? '').trim();
  if (Number.isNaN(value.getTime())) return '#NUM!';
  const moment = new Date(Math.round(value.getTime() / 1000) * 1000);
  const isBareTime = moment.getUTCFullYear() <= 1904 && moment.getTime() % DAY_MS !== 0;
  return isBareTime ? moment.toISOString().slice(11, 19) : moment.toISOString().slice(0, 10);
}

/** Whether each worksheet is shown, in the workbook's order. */
const visibility = (workbook: Uint8Array): boolean[] =>
  [...strFromU8(workbook).matchAll(/<(?:\w+:)?sheet\s[^<]*/g)].map(([tag]) => !/state="(very)?hidden"/i.test(tag));

const unreadable = (): Refusal =>
  new Refusal('workbook-damaged', {
    en: 'The workbook is damaged or incomplete; open it in your spreadsheet and save it again as XLSX.',
    de: 'Die Mappe ist beschädigt oder unvollständig; öffne sie in deiner Tabellenkalkulation und speichere sie neu als XLSX.',
  });

/** The visible worksheets of an XLSX file. */
export async function readWorkbook(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const parts = unpack(bytes);
    const workbook = parts['xl/workbook.xml'];
    if (!workbook) {
      throw new Refusal('not-a-table', {
        en: 'The file is an archive or another program’s document, not an Excel workbook; save it as XLSX or CSV.',
        de: 'Die Datei ist ein Archiv oder stammt aus einem anderen Programm; speichere sie als XLSX oder CSV.',
      });
    }
    const shown = visibility(workbook);
    const sheets = await readXlsxFile(checkedArchive(parts));
    return sheets
      .filter((_, index) => shown[index] ?? true)
      .map(({ sheet, data }) => ({ worksheet: sheet, rows: data.map((row) => row.map(cellText)) }));
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable();
  }
}
