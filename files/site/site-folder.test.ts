import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder, testClub } from '../../electron/testing/test-club.ts';
import { writeSite } from './site-folder.ts';

/** Stands in for Windows, where a scanner holds each new file at first and a drive's root cannot be made. */
const windows = await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs');
  const { syncBuiltinESMExports } = await import('node:module');
  const state = { held: new Set(), root: '' };
  const denied = () => Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  const isHeld = (file) => !state.held.has(file) && state.held.add(file);
  const [{ rename, renameSync }, { mkdir }] = [fs, fs.promises];
  fs.rename = (from, to, done) => (isHeld(from) ? done(denied()) : rename(from, to, done));
  fs.renameSync = (from, to) => {
    if (isHeld(from)) throw denied();
    renameSync(from, to);
  };
  fs.promises.mkdir = (path, options) => (path === state.root ? Promise.reject(denied()) : mkdir(path, options));
  syncBuiltinESMExports();
  return state;
});

const publish = (folder) => writeSite(folder, new Map([['index.html', 'home']]), () => {});

test('a website goes into a drive’s root, although a virus scanner holds each new file', async () => {
  windows.root = scratchFolder();
  await publish(windows.root);
  expect(readdirSync(windows.root).sort()).toEqual(['.tipp-club-site', 'index.html']);
  expect(windows.held.size).toBeGreaterThan(1);
});

test('backups are taken under that scanner too', async () => {
  const { club, call } = await testClub();
  await call('players.add', { name: 'Anna' });
  await call('safety.backUp');
  await call('players.add', { name: 'Ben' });
  club.quit();
  expect(club.backups.list()).toMatchObject([{ reason: 'automatic' }, { reason: 'by-hand' }]);
});

test('the next publishing clears the drafts of a killed one, and no others', async () => {
  const folder = scratchFolder();
  const { pid: killed } = spawnSync(process.execPath, ['-e', '']);
  const others = [`.${randomUUID()}-${process.pid}.part`, 'film.part'];
  for (const name of [`.${randomUUID()}-${killed}.part`, `.${randomUUID()}.part`, ...others])
    writeFileSync(join(folder, name), 'half');
  await publish(folder);
  expect(readdirSync(folder).filter((name) => name.endsWith('.part'))).toEqual(others);
});
