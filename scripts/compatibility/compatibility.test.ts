import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { appPath } from '../../electron/paths.ts';
import { scratchFolder } from '../../electron/testing/test-club.ts';
import { offeredBy } from './testing/offered.ts';
import { runProgram } from './testing/release-1-program.ts';

const released = JSON.parse(gunzipSync(readFileSync(join(import.meta.dirname, 'testing/release-1.json.gz'))));

test('the program written against release 1 makes every one of its calls', () => {
  const calls = released.flatMap((line) => /^call (\w+\.\w+)$/.exec(line)?.[1] ?? []);
  expect(calls.length).toBeGreaterThan(60);
  expect(calls.filter((name) => !released.includes(`answer ${name}`))).toEqual([]);
});

test('that program still runs, and finds every argument, flag and field of release 1', async () => {
  const offered = new Set(await offeredBy(appPath(), await runProgram(appPath(), scratchFolder())));
  expect(released.filter((line) => !offered.has(line))).toEqual([]);
});
