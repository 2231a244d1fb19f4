import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/universal';

export const utf8 = (text) => new TextEncoder().encode(text);

export const AWKWARD_NAMES = [
  'Müller, Jörg',
  'Łukasz',
  'Şahin',
  'Дмитрий',
  'Νίκος',
  '=1+1',
  '<b>x</b>',
  'O\'Neil; "Jr"',
  "'=2",
  '007',
  '@home',
  '12:7',
];

/** `sheets` leads from a worksheet's name to its rows. */
export async function workbook(sheets) {
  const all = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'dd.mm.yyyy' }));
  return new Uint8Array(await (await writeXlsxFile(all).toBlob()).arrayBuffer());
}

export const partOf = (bytes, path) => strFromU8(unzipSync(bytes)[path]);

export const withPart = (bytes, path, edit) =>
  zipSync({ ...unzipSync(bytes), [path]: strToU8(edit(partOf(bytes, path))) });
