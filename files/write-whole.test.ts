import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../electron/testing/test-club.ts';
import { utf8 } from './testing/sample-files.ts';
import { writeWhole } from './write-whole.ts';

const isWindows = process.platform === 'win32';

test.skipIf(isWindows)('without room for the new file, the old one stays and a sentence says why', () => {
  const folder = scratchFolder();
  const path = join(folder, 'table.csv');
  writeFileSync(path, 'old');
  const program = `const { writeWhole } = await import(process.argv[1]);
    await writeWhole(process.argv[2], new Uint8Array(1e6)).catch((error) => console.log(error.code, error.message));`;
  const words = [
    process.execPath,
    '--input-type=module',
    '-e',
    program,
    join(import.meta.dirname, 'write-whole.ts'),
    path,
  ];
  const { stdout } = spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...words], { encoding: 'utf8' });
  expect(stdout).toMatch(/^cannot-save Cannot write .*no room/);
  expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['old', ['table.csv']]);
});

test.skipIf(isWindows)('a link stays a link, and its file is replaced', async () => {
  const folder = scratchFolder();
  const [file, link] = [join(folder, 'table.csv'), join(folder, 'link.csv')];
  writeFileSync(file, 'old');
  symlinkSync(file, link);
  await writeWhole(link, utf8('new'));
  expect([lstatSync(link).isSymbolicLink(), readFileSync(file, 'utf8')]).toEqual([true, 'new']);
});
