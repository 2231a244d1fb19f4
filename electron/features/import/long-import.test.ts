import { expect, test } from 'vitest';
import { utf8 } from '../../../files/testing/sample-files.ts';
import { testClub } from '../../testing/test-club.ts';
import { IMPORT_TASKS } from './tasks.ts';

const ROWS = 6_000;
const fileOf = (score = '1:0', rows = ROWS) => ({
  name: 'Large.csv',
  bytes: utf8(
    `Round,Home,Away,Score\n${Array.from({ length: rows }, (_, at) => `${at + 1},P${at % 40},Q${at % 37},${at === 0 ? score : '1:0'}`).join('\n')}`,
  ),
});
const counts = (club) =>
  club.read((db) =>
    ['competitions', 'players', 'matches', 'fixtures'].map((table) =>
      db.prepare(`SELECT count(*) FROM ${table}`).pluck().get(),
    ),
  );

/** Imports 200 rows on a second connection, and calls `meanwhile` just before its first write. Counts its writes. */
async function importWith({ club: { folder } }, meanwhile, request = {}) {
  const { club } = await testClub({ folder });
  let writes = 0;
  const write = (work) => {
    if (writes++ === 0) meanwhile();
    return club.write((db) => work({ db, now: Date.now() }));
  };
  const read = (work) => club.read((db) => work({ db, now: Date.now() }));
  const whole = { merges: [], adjustments: [], file: fileOf('1:0', 200), ...request };
  return { ...(await IMPORT_TASKS.import(whole, { read, write, progress: () => {} })), writes };
}

async function clubWithLeague(file) {
  const app = await testClub();
  const { competitionId: id } = await app.call('files.import', { file });
  const firstFixture = async () => (await app.call('competitions.fixtures', { id })).rounds[0].fixtures[0];
  const fixtureId = (await firstFixture()).id;
  const correct = () => app.call('results.enter', { fixtureId, goals: { home: 5, away: 5 } });
  return { ...app, firstFixture, correct };
}

test('a long import runs on a thread with progress, and its export comes from one too', async () => {
  const { call, events } = await testClub();
  const { competitionId: id } = await call('files.import', { file: fileOf() });
  expect(events.filter(({ type }) => type === 'progress').at(-1)).toMatchObject({ done: 1, total: 1 });
  expect(events.at(-1)).toMatchObject({ type: 'changed' });
  await expect(call('files.import', { file: fileOf('0:7') })).rejects.toMatchObject({ code: 'result-differs' });
  await call('files.import', { file: fileOf('0:7'), conflicts: 'file' });
  expect(await call('competitions.list')).toMatchObject([{ id, played: ROWS, archived: false }]);
  const { bytes } = await call('files.export', { subject: { kind: 'players' }, format: 'json', language: 'en' });
  expect(JSON.parse(Buffer.from(bytes).toString()).reduce((sum, { played }) => sum + played, 0)).toBe(2 * ROWS);
});

test('an import writes once, even if a result is saved elsewhere while it is prepared', async () => {
  const app = await clubWithLeague({ name: 'Small.txt', bytes: utf8('Anna - Ben 1:0') });
  expect(await importWith(app, app.correct)).toMatchObject({ writes: 1 });
  expect(await app.call('competitions.list')).toMatchObject([
    { played: 200, damage: null },
    { played: 1, damage: null },
  ]);
});

test.each([
  ['a player', 'players.ensure', { people: ['Cem'] }],
  ['a competition', 'competitions.create', { name: 'Cup', entrants: [1, 2] }],
])('%s that is added meanwhile gets none of the imported results', async (_, name, input) => {
  const app = await testClub();
  await app.call('players.ensure', { people: ['Anna', 'Ben'] });
  const { competitionId: id } = await importWith(app, () => app.call(name, input));
  expect(await app.call('competitions.get', { id })).toMatchObject({ name: 'Large', played: 200, damage: null });
  expect((await app.call('competitions.fixtures', { id })).rounds[0].fixtures).toMatchObject([
    { home: { name: 'P0' }, away: { name: 'Q0' } },
  ]);
});

test('if one of its players is added meanwhile, it is refused and leaves nothing', async () => {
  const app = await testClub();
  const importing = importWith(app, () => app.call('players.ensure', { people: ['P1'] }));
  await expect(importing).rejects.toMatchObject({ code: 'changed-meanwhile' });
  expect(counts(app.club)).toEqual([0, 1, 0, 0]);
});

test('if one of its players is renamed meanwhile, it is refused', async () => {
  const app = await testClub();
  const [{ id }] = await app.call('players.ensure', { people: ['P1'] });
  const importing = importWith(app, () => app.call('players.update', { id, name: 'Anna' }));
  await expect(importing).rejects.toMatchObject({ code: 'changed-meanwhile' });
});

test('a result that is entered in its league meanwhile is not overwritten', async () => {
  const app = await clubWithLeague(fileOf('1:0', 200));
  const importing = importWith(app, app.correct, { file: fileOf('0:7', 200), conflicts: 'file' });
  await expect(importing).rejects.toMatchObject({ code: 'changed-meanwhile' });
  expect((await app.firstFixture()).score.goals).toEqual({ home: 5, away: 5 });
});

test('a refused import leaves no rows in its buffer', async () => {
  const app = await clubWithLeague(fileOf('1:0', 200));
  const request = { file: fileOf('0:7', 200), conflicts: 'file' };
  const { version: saw } = (await app.call('files.preview', request)).league;
  await app.correct();
  await expect(app.call('files.import', { ...request, saw })).rejects.toMatchObject({ code: 'changed-meanwhile' });
  expect(app.club.read((db) => db.prepare('SELECT name FROM temp.sqlite_schema').pluck().all())).toEqual([]);
});
