import { spawnSync } from 'node:child_process';
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../electron/testing/test-club.ts';
import { hashSources } from './build.js';
import { withLock } from './lock.js';
import { isRecentEnough } from './node.js';
import { hasPackages } from './packages.js';

function project() {
  const folder = scratchFolder();
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), JSON.stringify(content));
  };
  return { folder, write };
}

test('Node is recent enough once it has the Node-API that SQLite needs, which 22.13 and 23.5 lack', () => {
  const versions = [
    { node: '22.13.1', napi: '9' },
    { node: '23.5.0', napi: '9' },
    { node: '22.14.0', napi: '10' },
  ];
  expect(versions.map(isRecentEnough)).toEqual([false, false, true]);
});

test('nothing that is shipped uses rmSync, which in some versions of Node fails on non-ASCII Windows paths', () => {
  const root = join(import.meta.dirname, '../..');
  const shipped = globSync('{db,files,electron,scripts/launcher}/**/*.{js,ts}', { cwd: root }).filter(
    (file) => !/test/.test(file),
  );
  expect(shipped.length).toBeGreaterThan(100);
  expect(shipped.filter((file) => readFileSync(join(root, file), 'utf8').includes('rmSync('))).toEqual([]);
});

test('packages count as installed when this system’s are there in their locked versions', () => {
  const { folder, write } = project();
  const native = (os) => ({ version: '1.0.0', optional: true, os: [os], cpu: [process.arch] });
  write('package-lock.json', {
    packages: {
      '': {},
      'node_modules/plain': { version: '2.0.0' },
      'node_modules/ours': native(process.platform),
      'node_modules/theirs': native('haiku'),
    },
  });
  write('node_modules/plain/package.json', { version: '2.0.0' });
  expect(hasPackages(folder)).toBe(false);
  write('node_modules/ours/package.json', { version: '1.0.0' });
  expect(hasPackages(folder)).toBe(true);
  write('node_modules/plain/package.json', { version: '1.9.0' });
  expect(hasPackages(folder)).toBe(false);
});

test('a change to a source or a setting calls for a build, and one to a test or a document does not', () => {
  const { folder, write } = project();
  const callsForBuild = (path) => {
    const before = hashSources(folder);
    write(path, 'changed');
    return hashSources(folder) !== before;
  };
  const sources = ['core/game/rules/referee.ts', 'package-lock.json', 'vite.config.ts', 'electron.vite.config.ts'];
  const others = ['core/game/rules/referee.test.ts', 'core/testing/table.ts', 'docs/rules.md', 'vitest.config.ts'];
  expect([...sources, ...others].filter(callsForBuild)).toEqual(sources);
});

test('set-ups take turns, even after one has failed', async () => {
  const lock = join(scratchFolder(), 'lock');
  const steps = [];
  const failing = withLock(lock, async () => {
    await setImmediate();
    steps.push('first');
    throw new Error('No network');
  });
  await Promise.allSettled([failing, withLock(lock, () => steps.push('second'))]);
  expect([steps, existsSync(lock)]).toEqual([['first', 'second'], false]);
});

test('the lock of a killed set-up is taken over', async () => {
  const lock = join(scratchFolder(), 'lock');
  writeFileSync(lock, String(spawnSync(process.execPath, ['--version']).pid));
  await withLock(lock, () => {});
  expect(existsSync(lock)).toBe(false);
});
