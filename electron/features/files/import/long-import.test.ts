import { expect, test, vi } from 'vitest';
import { utf8 } from '../../../../files/testing/sample-files.ts';
import { testClub } from '../../../testing/test-club.ts';
import { FILE_TASKS } from '../tasks.ts';

const ROWS = 6_000;
const fileOf = (score = '1:0') => ({
  name: 'Large.csv',
  bytes: utf8(
    `Round,Home,Away,Score\n${Array.from({ length: ROWS }, (_, at) => `${at + 1},P${at % 40},Q${at % 37},${at === 0 ? score : '1:0'}`).join('\n')}`,
  ),
});
const counts = (club) =>
  club.read((db) =>
    ['competitions', 'players', 'matches', 'fixtures'].map((table) =>
      db.prepare(`SELECT count(*) FROM ${table}`).pluck().get(),
    ),
  );

/** Imports in this thread, and calls `between` after each transaction that has left something staged. */
function importWith(club, request, between) {
  const write = (work) => {
    const value = club.write((db) => work({ db, now: Date.now() }));
    if (value?.done === false) between();
    return value;
  };
  const read = (work) => club.read((db) => work({ db, now: Date.now() }));
  return FILE_TASKS.import({ merges: [], adjustments: [], ...request }, { read, write, progress: () => {} });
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

test('between its transactions others can save, and see nothing of it', async () => {
  const { call, club } = await testClub();
  const seen = [];
  await importWith(club, { file: fileOf() }, () =>
    seen.push(
      Promise.all([call('players.ensure', { names: ['Anna'] }), call('players.list'), call('competitions.list')]),
    ),
  );
  expect(seen.length).toBeGreaterThan(0);
  for (const [, players, competitions] of await Promise.all(seen))
    expect([players.length, competitions]).toEqual([1, []]);
  expect(await call('players.list')).toHaveLength(78);
});

test('if one of its players is added meanwhile, it is refused and leaves nothing', async () => {
  const { call, club } = await testClub();
  const importing = importWith(club, { file: fileOf() }, () => call('players.ensure', { names: ['P1'] }));
  await expect(importing).rejects.toMatchObject({ code: 'changed-meanwhile' });
  expect(counts(club)).toEqual([0, 1, 0, 0]);
});

test('what a killed import has left is in nobody’s way, and a later import sweeps it up', async () => {
  const { call, club } = await testClub();
  const killed = vi.spyOn(club, 'write');
  const kill = () =>
    killed.mockImplementation(() => {
      throw new Error('killed');
    });
  await expect(importWith(club, { file: fileOf() }, kill)).rejects.toThrow('killed');
  killed.mockRestore();
  expect([await call('players.list'), await call('competitions.list')]).toEqual([[], []]);
  expect(counts(club)[1]).toBe(77);
  club.write((db) => db.exec('UPDATE competitions SET staged_at = 1'));
  await call('files.import', { file: { name: 'Large.csv', bytes: utf8('P1 - Q1 1:0') } });
  expect(counts(club)).toEqual([1, 2, 1, 1]);
});
