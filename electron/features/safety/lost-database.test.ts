import {
  copyFileSync,
  existsSync,
  readdirSync,
  renameSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { inEnglish } from '../../../core/text/translate.ts';
import { scriptCallerOf } from '../../../scripts/app/script-caller.ts';
import { startService } from '../../service.ts';
import { scratchFolder, testClub } from '../../testing/test-club.ts';

const namesIn = async ({ call }) => (await call('players.list')).map(({ name }) => name);
const fileIn = (folder) => join(folder, 'club.sqlite');
const CROWD = Array.from({ length: 300 }, (_, at) => `Player ${at + 1}`);

async function closedClubOf(names) {
  const { club, call, folder } = await testClub();
  await call('players.ensure', { people: names });
  club.close();
  return folder;
}

describe('a database that is lost under the running app', () => {
  const LOSSES = {
    deleted: (file) => rmSync(file),
    'deleted with its folder': (file) => rmSync(join(file, '..'), { recursive: true }),
    emptied: (file) => truncateSync(file),
    'cut short': (file) => truncateSync(file, 8192),
    'overwritten with text': (file) => writeFileSync(file, 'not a database '.repeat(500)),
    'overwritten with another club': (file, other) => copyFileSync(other, file),
    'replaced by another club': (file, other) => renameSync(other, file),
    'robbed of its log': (file) => rmSync(`${file}-wal`),
    'left with an empty log': (file) => truncateSync(`${file}-wal`),
  };

  test.skipIf(process.platform === 'win32').each(Object.keys(LOSSES))(
    '%s, it confirms nothing more, and all that it held can be restored',
    async (loss) => {
      const other = fileIn(await closedClubOf(['Zoe']));
      const club = await testClub({ folder: await closedClubOf(CROWD) });
      await club.call('players.add', { name: 'Anna' });
      LOSSES[loss](fileIn(club.folder), other);
      await expect(club.call('players.add', { name: 'Ben' })).rejects.toMatchObject({ code: 'database-lost' });

      const restarted = await testClub({ folder: club.folder });
      const { trouble, backups } = await restarted.call('safety.status');
      expect([trouble.code, backups[0].reason]).toEqual(['database-missing', 'rescued']);
      await restarted.call('safety.restore', { name: backups[0].name });
      expect(await namesIn(restarted)).toEqual(['Anna', ...CROWD]);
    },
  );

  test.skipIf(process.platform === 'win32')(
    'is noticed without a write, also after another program has written',
    async () => {
      const app = await testClub({ folder: await closedClubOf(CROWD) });
      const onChange = vi.fn();
      onTestFinished(app.club.watch(onChange));
      const commandLine = await testClub({ folder: app.folder });
      await commandLine.call('players.add', { name: 'Anna' });
      commandLine.club.close();
      await vi.waitFor(() => expect(onChange).toHaveBeenCalledTimes(1), { timeout: 30_000 });
      truncateSync(fileIn(app.folder));
      await vi.waitFor(() => expect(onChange).toHaveBeenCalledTimes(2), { timeout: 30_000 });
      await app.call('safety.restore', { name: app.club.backups.list()[0].name });
      expect(await namesIn(app)).toEqual(['Anna', ...CROWD]);
    },
  );

  test('is not suspected of a touch, or of another program’s writes and checkpoints', async () => {
    const app = await testClub({ folder: await closedClubOf(CROWD) });
    const commandLine = await testClub({ folder: app.folder });
    utimesSync(fileIn(app.folder), 1, 1);
    await app.call('players.add', { name: 'Anna' });
    await commandLine.call('players.add', { name: 'Ben' });
    await app.call('players.add', { name: 'Carla' });
    commandLine.club.quit();
    await app.call('players.add', { name: 'Deniz' });
    expect(await namesIn(app)).toEqual(['Anna', 'Ben', 'Carla', 'Deniz', ...CROWD]);
  });
});

test('quitting backs up, so a new club outlives the emptying of its file', async () => {
  const folder = scratchFolder();
  const service = await startService(folder, { emit: () => {}, log: console.error });
  await scriptCallerOf(service.dispatch)('players.add', { name: 'Anna' });
  void service.stop();
  truncateSync(fileIn(folder));
  const club = await testClub({ folder });
  const { trouble, backups } = await club.call('safety.status');
  expect(inEnglish(trouble.text)).toContain('is an empty file');
  await club.call('safety.restore', { name: backups[0].name });
  expect(await namesIn(club)).toEqual(['Anna']);
});

test('an empty file is damage even where there is no backup', async () => {
  const folder = scratchFolder();
  writeFileSync(fileIn(folder), '');
  const club = await testClub({ folder });
  await expect(club.call('players.list')).rejects.toMatchObject({ code: 'database-missing' });
  await club.call('safety.startAfresh');
  expect(await namesIn(club)).toEqual([]);
});

test('each write by another program during a restore is refused, and the next one is kept', async () => {
  const { bytes } = await (await testClub({ folder: await closedClubOf(['Zoe']) })).call('safety.backUp');
  const app = await testClub({ folder: await closedClubOf(['Anna']) });
  const other = await testClub({ folder: app.folder });
  let isDone = false;
  const restore = app.call('safety.restore', { bytes }).finally(() => {
    isDone = true;
  });
  const answers = [];
  while (!isDone) {
    answers.push((await other.dispatch('players.add', { name: `Late ${answers.length}` })).refusal?.code);
    await new Promise(setImmediate);
  }
  await restore;
  expect(new Set(answers)).toEqual(new Set(['restoring']));
  await other.call('players.add', { name: 'Ben' });
  expect(await namesIn(app)).toEqual(['Ben', 'Zoe']);
});

test('the copy that a killed restore leaves is removed at the next start', async () => {
  const folder = await closedClubOf(['Anna']);
  writeFileSync(join(folder, 'restore.unfinished'), 'half a club');
  const club = await testClub({ folder });
  expect(existsSync(join(folder, 'restore.unfinished'))).toBe(false);
  await club.call('safety.restore', { bytes: (await club.call('safety.backUp')).bytes });
  expect(readdirSync(folder).filter((name) => name.includes('unfinished'))).toEqual([]);
});

test('every commit is flushed through the drive’s own cache, which macOS needs to be told', async () => {
  const { club } = await testClub();
  const pragmas = club.read((db) => ['synchronous', 'fullfsync'].map((name) => db.pragma(name, { simple: true })));
  expect(pragmas).toEqual([2, 1]);
});
