import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { inWords } from '../../../core/text/translate.ts';
import { OWN_SCRIPT } from '../../../scripts/app/host-process.ts';
import { scriptCallerOf } from '../../../scripts/app/script-caller.ts';
import { startService } from '../../service.ts';
import { organise } from '../../testing/organiser.ts';
import { scratchFolder, testClub } from '../../testing/test-club.ts';

const disk = vi.hoisted(() => ({ beforeWrite: undefined }));

vi.mock('node:fs/promises', async (original) => {
  const fs = await original();
  return {
    ...fs,
    async writeFile(path, ...rest) {
      if (path.endsWith('.part')) await disk.beforeWrite?.();
      return fs.writeFile(path, ...rest);
    },
  };
});

const namesIn = async ({ call }) => (await call('players.list')).map(({ name }) => name);
const copiesIn = (stick) => readdirSync(stick).map((name) => join(stick, name));

async function namesInCopy(file) {
  const other = await testClub();
  await other.call('safety.restore', { bytes: new Uint8Array(readFileSync(file)) });
  return namesIn(other);
}

/** Lets the app's pauses pass until the check holds. Each try moves its clock on by a second. */
const inTime = (check) =>
  vi.waitFor(
    () => {
      vi.advanceTimersByTime(1_000);
      return check();
    },
    { timeout: 60_000, interval: 10 },
  );

async function app(folder = scratchFolder()) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const events = [];
  const service = await startService(folder, { emit: (event) => events.push(event), log: console.error });
  onTestFinished(async () => {
    await service.stop();
    vi.useRealTimers();
  });
  const call = scriptCallerOf(service.dispatch);
  return { folder, events, call, stop: service.stop, copy: async () => (await call('safety.status')).secondCopy };
}

async function appWithStick(stick = scratchFolder()) {
  const running = await app();
  await running.call('players.add', { name: 'Anna' });
  await running.call('safety.chooseCopy', { folder: stick });
  running.events.length = 0;
  return { ...running, stick, file: (await running.copy()).file };
}

test('a copy is offered once the club has a result of its own, and the sample has none', async () => {
  const club = await testClub();
  const holds = async () => (await club.call('safety.status')).holds;
  expect(await holds()).toBe('nothing');
  await club.call('sample.load', { language: 'en' });
  const cup = await organise(['A', 'B'], {}, club);
  expect(await holds()).toBe('names');
  await cup.enter('A 1:0 B');
  expect(await holds()).toBe('results');
});

test('it follows each change by itself, as one private file from which another laptop carries on', async () => {
  const { call, stick, file } = await appWithStick();
  expect(await namesInCopy(file)).toEqual(['Anna']);
  await call('players.add', { name: 'Ben' });
  await inTime(async () => expect(await namesInCopy(file)).toEqual(['Anna', 'Ben']));
  expect(copiesIn(stick)).toEqual([file]);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('quitting brings it up to date, and so do the command line and the next start', async () => {
  const { call, stop, folder, file } = await appWithStick();
  await call('players.add', { name: 'Ben' });
  await stop();
  expect(await namesInCopy(file)).toEqual(['Anna', 'Ben']);
  const words = [OWN_SCRIPT, 'import', '-', '--players', '--data', folder];
  expect(spawnSync(process.execPath, words, { input: 'Carla\n' }).status).toBe(0);
  expect(await namesInCopy(file)).toEqual(['Anna', 'Ben', 'Carla']);
  await (await app(folder)).call('players.add', { name: 'Deniz' });
  await inTime(async () => expect(await namesInCopy(file)).toContain('Deniz'));
});

describe('saves go on, and the windows hear that the copy has stopped,', () => {
  async function stopsWith({ call, copy, events }, sentence) {
    await call('players.add', { name: 'Ben' });
    await inTime(async () => expect(inWords((await copy()).trouble?.text, 'en')).toMatch(sentence));
    expect(events).toContainEqual({ type: 'changed', call: 'safety.chooseCopy' });
    await call('players.add', { name: 'Carla' });
  }

  const catchesUp = ({ copy, file }) =>
    inTime(async () => {
      expect((await copy()).trouble).toBeNull();
      expect(await namesInCopy(file)).toEqual(['Anna', 'Ben', 'Carla']);
    });

  test('when the stick is pulled, and nothing is written where it was', async () => {
    const running = await appWithStick();
    const [{ stick }, pocket] = [running, join(scratchFolder(), 'stick')];
    renameSync(stick, pocket);
    mkdirSync(stick);
    await stopsWith(running, /plug it in again/);
    expect(copiesIn(stick)).toEqual([]);
    rmSync(stick, { recursive: true });
    renameSync(pocket, stick);
    await catchesUp(running);
  });

  test('when the stick is full, and its earlier copy stays', async () => {
    const running = await appWithStick();
    disk.beforeWrite = () => Promise.reject(Object.assign(new Error('no space'), { code: 'ENOSPC' }));
    await stopsWith(running, /the disk is full/);
    expect(await namesInCopy(running.file)).toEqual(['Anna']);
    disk.beforeWrite = undefined;
    await catchesUp(running);
  });

  test('when the stick does not answer', async () => {
    const running = await appWithStick();
    const answer = Promise.withResolvers();
    disk.beforeWrite = () => answer.promise;
    await stopsWith(running, /more than a minute behind/);
    disk.beforeWrite = undefined;
    answer.resolve();
    await catchesUp(running);
  });
});

test('an empty laptop that is given the same stick leaves the other’s copy alone', async () => {
  const { stick, file } = await appWithStick();
  await (await app()).call('safety.chooseCopy', { folder: stick });
  expect(copiesIn(stick)).toHaveLength(2);
  expect(await namesInCopy(file)).toEqual(['Anna']);
});

describe('when the club cannot be opened, its copy', () => {
  async function damaged() {
    const { stop, folder, file } = await appWithStick();
    await stop();
    writeFileSync(join(folder, 'club.sqlite'), 'spilt coffee'.repeat(1_000));
    const again = await app(folder);
    await inTime(async () => expect((await again.copy()).file).toBe(file));
    return { ...again, file };
  }

  test('can be restored', async () => {
    const club = await damaged();
    await club.call('safety.restore', { secondCopy: true });
    expect(await namesIn(club)).toEqual(['Anna']);
  });

  test('outlives a fresh start, which gets a file of its own', async () => {
    const { call, copy, file } = await damaged();
    await call('safety.startAfresh');
    await call('players.add', { name: 'Zoe' });
    await inTime(async () => expect(await namesInCopy((await copy()).file)).toEqual(['Zoe']));
    expect(await namesInCopy(file)).toEqual(['Anna']);
  });
});

test('a place that cannot hold a second copy is refused, and the earlier one stays', async () => {
  const { call, copy, folder, stick } = await appWithStick();
  for (const bad of ['', 'stick', join(stick, 'missing'), folder, join(folder, 'backups')])
    await expect(call('safety.chooseCopy', { folder: bad })).rejects.toMatchObject({ code: 'copy-folder' });
  expect((await copy()).folder).toBe(stick);
});
