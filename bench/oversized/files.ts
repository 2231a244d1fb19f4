import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import CFB from 'cfb';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeOds, writeXlsx } from 'hucre';

/** Small files that would take gigabytes or minutes if they were expanded unchecked. Each is made only when asked for. */

type Make = () => Uint8Array | Promise<Uint8Array>;

const HEADER = 'Home,Away,Score\n';
const SHEET = 'xl/worksheets/sheet1.xml';
const SAMPLE = {
  sheets: [
    {
      name: 'Liga',
      rows: [
        ['Home', 'Away', 'Score'],
        ['Anna', 'Ben', '3:2'],
      ],
    },
  ],
};
const MARKS = `A${'\u0301\u0323'.repeat(100_000)}`;

const times = (count: number, piece: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => piece(at)).join('');
const text =
  (content: () => string): Make =>
  () =>
    strToU8(content());

/** The sample workbook with something put in before a closing tag of one of its parts. */
const edited =
  (write: typeof writeXlsx, part: string, before: string, addition: () => string): Make =>
  async () => {
    const parts = unzipSync(await write(SAMPLE));
    const xml = strFromU8(parts[part] ?? new Uint8Array()).replace(before, () => addition() + before);
    return zipSync({ ...parts, [part]: strToU8(xml) }, { level: 1 });
  };
const xlsxRows = (rows: () => string): Make => edited(writeXlsx, SHEET, '</sheetData>', rows);
const odsRows = (rows: () => string): Make => edited(writeOds, 'content.xml', '</table:table>', rows);
const odsRow = (rows: number, columns: number, content = 'x'): string =>
  `<table:table-row table:number-rows-repeated="${rows}"><table:table-cell table:number-columns-repeated="${columns}" office:value-type="string"><text:p>${content}</text:p></table:table-cell></table:table-row>`;

function record(kind: number, ...words: number[]): Buffer {
  return Buffer.from(Uint16Array.of(kind, 2 * words.length, ...words).buffer);
}

/** Forty worksheets, each with a number in the last column of every row. */
function wideXls(): Uint8Array {
  const [start, end] = [record(0x809, 0x600, 0x10), record(0x0a)];
  const cells = Array.from({ length: 30_000 }, (_, row) => record(0x27e, row, 255, 0, 6, 0));
  const sheet = Buffer.concat([start, ...cells, end]);
  const entry = (offset: number): Buffer => record(0x85, offset % 2 ** 16, Math.floor(offset / 2 ** 16), 0, 0);
  const first = start.length + 40 * entry(0).length + end.length;
  const entries = Array.from({ length: 40 }, (_, at) => entry(first + at * sheet.length));
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, 'Workbook', Buffer.concat([start, ...entries, end, ...entries.map(() => sheet)]));
  return CFB.write(container, { type: 'buffer' });
}

/** A workbook whose zip directory claims one kilobyte for a worksheet of 256 MB. */
async function understatedXlsx(): Promise<Uint8Array> {
  const bytes = Buffer.from(await xlsxRows(() => ' '.repeat(2 ** 28))());
  bytes.writeUInt32LE(1024, bytes.lastIndexOf(SHEET) - 22);
  return bytes;
}

/** Files for `tipp-club import`, by file name. */
export const OVERSIZED: Readonly<Record<string, Make>> = {
  'cells-in-column-xfd.xlsx': xlsxRows(() =>
    times(20_000, (at) => `<row r="${at + 3}"><c r="XFD${at + 3}"><v>1</v></c></row>`),
  ),
  'row-one-million.xlsx': xlsxRows(() => '<row r="1000000"><c r="S1000000"><v>1</v></c></row>'),
  'millions-of-cells.xlsx': xlsxRows(() => `<row>${'<c><v>1</v></c>'.repeat(80)}</row>`.repeat(100_000)),
  'millions-of-formulas.xlsx': xlsxRows(() => `<row>${'<c><f>1</f></c>'.repeat(80)}</row>`.repeat(100_000)),
  'merged-ranges.xlsx': xlsxRows(
    () =>
      `<row r="200000"><c r="A200000"><v>1</v></c></row></sheetData><mergeCells>${'<mergeCell ref="A2:A1048576"/>'.repeat(100_000)}</mergeCells><sheetData>`,
  ),
  'column-widths.xlsx': edited(
    writeXlsx,
    SHEET,
    '<sheetData>',
    () => `<cols>${'<col min="1" max="16384" width="9"/>'.repeat(500_000)}</cols>`,
  ),
  'shared-strings.xlsx': edited(writeXlsx, 'xl/sharedStrings.xml', '</sst>', () =>
    '<si><t>x</t></si>'.repeat(7_000_000),
  ),
  'one-huge-cell.xlsx': xlsxRows(() => `<row><c t="str"><v>${'x'.repeat(100_000_000)}</v></c></row>`),
  'understated-size.xlsx': understatedXlsx,
  'repeated-rows.ods': odsRows(() => odsRow(1_000_000, 19)),
  'repeated-cells.ods': odsRows(() => odsRow(1, 16_384).repeat(20_000)),
  'repeated-spaces.ods': odsRows(() => odsRow(1, 1, 'x<text:s text:c="100000"/>'.repeat(50_000))),
  'repeated-long-text.ods': odsRows(() => odsRow(190_000, 3, MARKS.slice(0, 30_000))),
  'last-column.xls': wideXls,
  'combining-marks.csv': text(() => `${HEADER}${MARKS},Ben,3:2`),
  'many-long-names.csv': text(() => HEADER + times(300, (at) => `${at}${MARKS.slice(0, 30_000)},Ben,3:2\n`)),
  'line-of-separators.csv': text(() => `${HEADER}${','.repeat(20_000_000)}x`),
  'rows-of-separators.csv': text(() => HEADER + `${','.repeat(30_000)}1\n`.repeat(680)),
  'millions-of-cells.csv': text(() => HEADER + `${'1,'.repeat(5_000)}1\n`.repeat(2_000)),
  'millions-of-lines.txt': text(() => 'x\r\n'.repeat(6_900_000)),
  'one-quoted-cell.csv': text(() => `${HEADER}"${`${'x'.repeat(200)}\n`.repeat(100_000)}",Ben,3:2`),
  'deep.json': text(() => `[{"home": ${'['.repeat(5_000_000)}${']'.repeat(5_000_000)}}]`),
  'empty-objects.json': text(() => `[${'{},'.repeat(6_000_000)}{}]`),
  'many-lists.json': text(() => `{${times(1_000_000, (at) => `"${at}x":[{}],`)}"a":1}`),
  'inherited-keys.json': text(
    () => `[{${times(100_000, (at) => `"k${at}":1,`)}"matches":[${'{},'.repeat(190_000)}{}]}]`,
  ),
  'empty-objects.tippevent': () =>
    gzipSync(`{"kind":"tipp-club competition","format":1,"matches":[${'{},'.repeat(40_000_000)}{}]}`),
};

/** A gzip file of `start` and four gigabytes of zeros. It is joined from small gzip files, which unpack as one. */
const zeros = (start: Uint8Array): Uint8Array =>
  Buffer.concat([gzipSync(start), ...Array(64).fill(gzipSync(Buffer.alloc(2 ** 26)))]);

/** A database's first page, which says that this many pages follow. */
function firstPage(pages: number): Buffer {
  const page = Buffer.alloc(4096);
  page.write('SQLite format 3\0');
  page.writeUInt16BE(page.length, 16);
  page.writeUInt32BE(pages, 28);
  return page;
}

/** For the call `safety.restore`. */
export const OVERSIZED_BACKUPS: Readonly<Record<string, Make>> = {
  'zeros.tippclub': () => zeros(Buffer.alloc(4096)),
  'zeros-behind-a-header.tippclub': () => zeros(firstPage(500_000)),
};

/** For the call `players.add`. */
export const OVERSIZED_NAMES: Readonly<Record<string, Make>> = { 'combining-marks-as-a-new-player': text(() => MARKS) };

// The files are made in a separate process. A child inherits its parent's peak memory, which would spoil the measurement.
if (import.meta.main)
  for (const [name, make] of Object.entries({ ...OVERSIZED, ...OVERSIZED_BACKUPS, ...OVERSIZED_NAMES }))
    writeFileSync(join(process.argv[2] ?? '.', name), await make());
