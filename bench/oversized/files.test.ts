import { expect, test } from 'vitest';
import { readFile } from '../../files/import/read/read-file.ts';
import { OVERSIZED } from './files.ts';

test.each([
  ['cells-in-column-xfd.xlsx', 'file-too-large'],
  ['merged-ranges.xlsx', 'file-too-large'],
  ['column-widths.xlsx', 'file-too-large'],
  ['repeated-cells.ods', 'file-too-large'],
  ['repeated-spaces.ods', 'file-too-large'],
  ['repeated-long-text.ods', 'file-too-large'],
  ['last-column.xls', 'file-too-large'],
  ['combining-marks.csv', 'cell-too-long'],
  ['empty-objects.json', 'file-too-large'],
  ['deep.json', 'not-a-table'],
])('%s is refused: %s', async (name, code) => {
  await expect(readFile(await OVERSIZED[name]())).rejects.toMatchObject({ code });
});
