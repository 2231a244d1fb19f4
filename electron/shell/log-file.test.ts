import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/test-club.ts';
import { LogFile } from './log-file.ts';

test('a full log is set aside, and only one old one is kept', () => {
  const folder = scratchFolder();
  const log = new LogFile(join(folder, 'app.log'));
  for (const letter of 'ab') log.write(letter.repeat(2 ** 20));
  log.write(new Error('The last fault'));
  expect(readdirSync(folder)).toEqual(['app.log', 'app.log.old']);
  expect(readFileSync(log.file, 'utf8')).toMatch(/^\S+Z Error: The last fault\n\s+at /);
});
