import { chmodSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { inEnglish } from '../../../core/text/translate.ts';
import { Club } from '../../../db/club.ts';
import { MIGRATIONS } from '../../../db/migrations/migrate.ts';
import { scratchFolder, testClub } from '../../testing/test-club.ts';

const namesIn = async ({ call }) => (await call('players.list')).map(({ name }) => name);
const fileIn = (folder) => join(folder, 'club.sqlite');

async function clubOf(...names) {
  const made = await testClub();
  await made.call('players.ensure', { people: names });
  return made;
}

/** A closed club with Anna in it and one backup. */
async function closedClub() {
  const { club, folder } = await clubOf('Anna');
  await club.backUpIfChanged();
  club.close();
  return folder;
}

describe('backups', () => {
  test('one file moves a club to another laptop, whose own data is backed up first', async () => {
    const [from, to] = [await clubOf('Anna', 'Дмитрий'), await clubOf('Zoe')];
    const { bytes } = await from.call('safety.backUp');
    await to.call('safety.restore', { bytes });
    expect(await namesIn(to)).toEqual(['Anna', 'Дмитрий']);
    expect(to.events.at(-1)).toEqual({ type: 'changed', call: 'safety.restore' });

    const { backups } = await to.call('safety.status');
    expect(backups).toMatchObject([{ reason: 'before-restore' }]);
    await to.call('safety.restore', { name: backups[0].name });
    expect(await namesIn(to)).toEqual(['Zoe']);
  });

  test.each([
    ['an empty file', () => new Uint8Array(), 'backup-unreadable'],
    ['a spreadsheet', () => new TextEncoder().encode('home,away\n'.repeat(500)), 'backup-unreadable'],
    ['half a backup', (bytes) => bytes.slice(0, bytes.length / 2), 'backup-unreadable'],
    ['a newer backup', (bytes) => gzipSync(gunzipSync(bytes).with(63, 99)), 'backup-newer'],
    [
      'a backup with one byte changed',
      (bytes) => gzipSync(gunzipSync(bytes), { level: 0 }).with(500, 0x7f),
      'backup-unreadable',
    ],
    ['packed zeros', () => gzipSync(Buffer.alloc(5e6)), 'backup-unreadable'],
    [
      'a backup that unpacks to more than it says',
      (bytes) => gzipSync(Buffer.concat([gunzipSync(bytes), Buffer.alloc(5e6)])),
      'backup-unreadable',
    ],
    ['a backup of terabytes', (bytes) => gzipSync(gunzipSync(bytes).with(28, 99)), 'backup-too-large'],
  ])('%s is not restored', async (_, spoil, code) => {
    const club = await clubOf('Anna');
    const { bytes } = await club.call('safety.backUp');
    await club.call('players.add', { name: 'Ben' });
    await expect(club.call('safety.restore', { bytes: spoil(bytes) })).rejects.toMatchObject({ code });
    expect(await namesIn(club)).toEqual(['Anna', 'Ben']);
  });

  test('only a listed backup is restored by name', async () => {
    const { call } = await clubOf('Anna');
    await expect(call('safety.restore', { name: '../club.sqlite' })).rejects.toMatchObject({ code: 'unknown-backup' });
  });

  test('a write during a restore is refused, not confirmed and lost', async () => {
    const { call } = await clubOf('Anna');
    const { bytes } = await call('safety.backUp');
    const restore = call('safety.restore', { bytes });
    await expect(call('players.add', { name: 'Ben' })).rejects.toMatchObject({ code: 'restoring' });
    await restore;
  });

  test('an automatic backup is taken only when something has changed', async () => {
    const { club, call, folder } = await testClub();
    await club.backUpIfChanged();
    expect(club.backups.list()).toHaveLength(0);
    await call('players.add', { name: 'Anna' });
    for (const file of [fileIn(folder), `${fileIn(folder)}-wal`]) utimesSync(file, 1, 1);
    await club.backUpIfChanged();
    await club.backUpIfChanged();
    expect(club.backups.list()).toHaveLength(1);
    await call('players.add', { name: 'Ben' });
    await club.backUpIfChanged();
    expect(club.backups.list()).toMatchObject([{ reason: 'automatic' }, { reason: 'automatic' }]);
  });

  test('a migration is preceded by a backup, and one that fails changes nothing', async () => {
    const folder = await closedClub();
    const failed = await Club.open(folder, [...MIGRATIONS, ['DELETE FROM players; NOT SQL']]);
    expect(failed.trouble.code).toBe('database-failed');

    const club = await Club.open(folder, [...MIGRATIONS, ["ALTER TABLE players ADD town TEXT DEFAULT 'Ulm'"]]);
    onTestFinished(() => club.close());
    const [backup] = club.backups.list();
    expect(backup.reason).toBe('before-migration');
    await club.restore(readFileSync(club.backups.fileOf(backup.name)));
    expect(club.read((db) => db.prepare('SELECT name, town FROM players').all())).toEqual([
      { name: 'Anna', town: 'Ulm' },
    ]);
  });
});

describe('a database that cannot be opened', () => {
  const runOn = (sql) => (file) => new Database(file).exec(sql).close();
  const cases = [
    ['database-damaged', (file) => writeFileSync(file, 'not a database '.repeat(500))],
    ['database-damaged', (file) => writeFileSync(file, readFileSync(file).fill(0xab, 4096, 3 * 4096))],
    ['database-missing', (file) => writeFileSync(file, '')],
    ['database-newer', runOn('PRAGMA user_version = 99')],
    ['database-foreign', runOn('PRAGMA application_id = 0')],
  ];

  test.each(cases)('%s is explained, kept byte for byte, and replaced by a backup', async (code, spoil) => {
    const folder = await closedClub();
    spoil(fileIn(folder));
    const spoilt = readFileSync(fileIn(folder));

    const club = await testClub({ folder });
    await expect(club.call('players.add', { name: 'Ben' })).rejects.toMatchObject({ code });
    const { trouble, backups } = await club.call('safety.status');
    expect(inEnglish(trouble.text)).toContain(fileIn(folder));
    expect(readFileSync(fileIn(folder)).equals(spoilt)).toBe(true);

    await club.call('safety.restore', { name: backups[0].name });
    expect(await namesIn(club)).toEqual(['Anna']);
    const [aside] = readdirSync(join(folder, 'set-aside'));
    expect(readFileSync(fileIn(join(folder, 'set-aside', aside))).equals(spoilt)).toBe(true);
  });

  test('an empty club can be started in its place, but never in place of a sound one', async () => {
    const folder = await closedClub();
    rmSync(fileIn(folder));
    const club = await testClub({ folder });
    await club.call('safety.startAfresh');
    expect(await namesIn(club)).toEqual([]);
    await expect(club.call('safety.startAfresh')).rejects.toMatchObject({ code: 'database-sound' });
  });
});

describe('a write that cannot be made says why, and works once the cause is gone', () => {
  async function refusedUntil(club, code, mend) {
    const names = Array.from({ length: 500 }, (_, index) => `Player ${index}`);
    await expect(club.call('players.ensure', { people: names })).rejects.toMatchObject({ code });
    expect(await namesIn(club)).toEqual(['Anna']);
    await mend();
    expect(await club.call('players.ensure', { people: names })).toHaveLength(500);
  }

  test('a full disk', async () => {
    const club = await clubOf('Anna');
    const limit = (pages) => club.club.read((db) => db.pragma(`max_page_count = ${pages}`));
    limit(1);
    await refusedUntil(club, 'disk-full', () => limit(100_000));
  });

  test('a lock held by another program, which stops a restore too', async () => {
    const club = await clubOf('Anna');
    const { bytes } = await (await clubOf('Zoe')).call('safety.backUp');
    club.club.read((db) => db.pragma('busy_timeout = 1'));
    const other = new Database(fileIn(club.folder)).exec('BEGIN IMMEDIATE');
    await expect(club.call('safety.restore', { bytes })).rejects.toMatchObject({ code: 'database-locked' });
    await refusedUntil(club, 'database-locked', () => other.close());
  });

  test.skipIf(process.platform === 'win32')('a read-only file', async () => {
    // File modes do not bind root.
    if (process.geteuid() === 0) {
      new Database(':memory:').close();
      process.seteuid('nobody');
      onTestFinished(() => process.seteuid(0));
    }
    const { club: made, folder } = await clubOf('Anna');
    made.close();
    chmodSync(fileIn(folder), 0o444);
    await refusedUntil(await testClub({ folder }), 'database-read-only', () => chmodSync(fileIn(folder), 0o644));
  });
});

test('the app notices what the command line writes to the same database', async () => {
  const folder = scratchFolder();
  const [app, commandLine] = [await testClub({ folder }), await testClub({ folder })];
  const onChange = vi.fn();
  onTestFinished(app.club.watch(onChange));
  await commandLine.call('players.add', { name: 'Anna' });
  await vi.waitFor(() => expect(onChange).toHaveBeenCalled(), { timeout: 30_000 });
  expect(await namesIn(app)).toEqual(['Anna']);
});
