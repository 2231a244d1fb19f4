import { expect, test } from 'vitest';
import { utf8 } from '../files/testing/sample-files.ts';
import { testClub } from '../testing/test-club.ts';

const HEADER = 'Spieltag;Heim;Gast;Ergebnis';
const FIRST = ['1;Anna Roth;Ben Weiß;3:2', '2;Ben Weiß;Carla;1:1', '3;Carla;Anna Roth;'];
const fileOf = (rows, name = 'Liga_2024.csv') => ({ name, bytes: utf8([HEADER, ...rows].join('\n')) });

async function clubWithLeague() {
  const { call } = await testClub();
  const { competitionId: id } = await call('files.import', { file: fileOf(FIRST), rules: { points: [3, 1, 0] } });
  const fixtures = async () => (await call('competitions.fixtures', { id })).rounds.flatMap((round) => round.fixtures);
  const scores = async () => (await fixtures()).map(({ scoreText }) => scoreText?.en ?? '-');
  return { call, id, fixtures, scores };
}

test('a preview shows the league and stores nothing', async () => {
  const { call } = await testClub();
  const { league, players } = await call('files.preview', { file: fileOf(FIRST) });
  expect(league).toMatchObject({ name: 'Liga 2024', existingId: null, results: 2, effects: { added: 3 } });
  expect(league.standings.map(({ name, points }) => `${name} ${points}`)).toEqual([
    'Anna Roth 2',
    'Carla 1',
    'Ben Weiß 1',
  ]);
  expect(players).toHaveLength(3);
  expect([await call('players.list'), await call('competitions.list')]).toEqual([[], []]);
});

test('with one bad row nothing is stored, and the refusal names it', async () => {
  const { call } = await testClub();
  await expect(
    call('files.import', { file: fileOf([...FIRST, '4;Anna Roth;Carla;02. Mrz', '4;Ben;Ben;1:0']) }),
  ).rejects.toThrow(/^Row 5: a spreadsheet has turned the score into a date.*\(the first of 2 problems\)\.$/);
  expect([await call('players.list'), await call('competitions.list')]).toEqual([[], []]);
});

test('the same file again changes nothing, whatever has been renamed', async () => {
  const { call, id, scores } = await clubWithLeague();
  const [anna] = await call('players.list');
  await call('players.update', { id: anna.id, name: 'Anna Blau' });
  await call('competitions.update', { id, name: 'Vereinsliga' });
  const history = await call('competitions.history', { id });
  expect(await call('files.import', { file: fileOf(FIRST) })).toMatchObject({
    competitionId: id,
    league: { effects: { unchanged: 3 } },
  });
  expect(await scores()).toEqual(['3:2', '1:1', '-']);
  expect(await call('players.list')).toHaveLength(3);
  expect(await call('competitions.history', { id })).toEqual(history);
});

test('the same file under another name needs to be asked for as a copy', async () => {
  const { call } = await clubWithLeague();
  const request = { file: fileOf(FIRST, 'copy.csv'), name: 'Other' };
  await expect(call('files.import', request)).rejects.toMatchObject({ code: 'already-imported' });
  await call('files.import', { ...request, copy: true });
  expect(await call('competitions.list')).toHaveLength(2);
});

test('a newer file fills open fixtures and adds new ones, keeps the rules, and can be undone', async () => {
  const { call, id, scores } = await clubWithLeague();
  const file = fileOf([FIRST[0], '3;Carla;Anna Roth;0:4', '4;Deniz;Carla;2:0']);
  const { league } = await call('files.import', { file });
  expect(league).toMatchObject({ existingId: id, effects: { unchanged: 1, filled: 1, added: 1 }, notInFile: 1 });
  expect(await scores()).toEqual(['3:2', '1:1', '0:4', '2:0']);
  expect((await call('competitions.tables', { id }))[0].rows[0]).toMatchObject({
    entrant: { name: 'Anna Roth' },
    points: 6,
  });
  await call('competitions.undo', { id });
  expect(await scores()).toEqual(['3:2', '1:1', '-']);
});

test('a correction made in the app is never overwritten unasked', async () => {
  const { call, fixtures, scores } = await clubWithLeague();
  await call('results.enter', { fixtureId: (await fixtures())[0].id, goals: { home: 2, away: 3 } });
  await call('files.import', { file: fileOf(FIRST) });
  expect(await scores()).toEqual(['2:3', '1:1', '-']);

  const file = fileOf([FIRST[0], FIRST[1], '3;Carla;Anna Roth;0:4']);
  await expect(call('files.import', { file })).rejects.toThrow(
    'Row 2: Anna Roth – Ben Weiß is 3:2 in the file but 2:3 in the league',
  );
  await call('files.import', { file, conflicts: 'stored' });
  expect(await scores()).toEqual(['2:3', '1:1', '0:4']);
  await call('files.import', { file, conflicts: 'file' });
  expect(await scores()).toEqual(['3:2', '1:1', '0:4']);
});

test('near names are offered, merged only when asked, and remembered for the next file', async () => {
  const { call } = await testClub();
  await call('players.add', { name: 'Jörg Müller' });
  const rows = ['1;Joerg Mueller;Mario;1:0', '2;Maria;Mario;1:0', '3;JÖRG MÜLLER;Maria;'];
  const { offers, players } = await call('files.preview', { file: fileOf(rows) });
  expect(offers).toEqual([{ name: 'Joerg Mueller', into: 'Jörg Müller', intoClubPlayer: true }]);
  expect(players).toHaveLength(4);

  await call('files.import', { file: fileOf(rows), merges: offers });
  const next = await call('files.import', { file: fileOf([...rows, '4;Mario;Joerg Mueller;2:2']) });
  expect(next).toMatchObject({ offers: [], league: { effects: { unchanged: 3, added: 1 } } });
  expect((await call('players.list')).map(({ name }) => name)).toEqual(['Jörg Müller', 'Maria', 'Mario']);
});

test('two who play each other cannot be merged', async () => {
  const { call } = await testClub();
  const merges = [{ name: 'Carla', into: 'Ben Weiß' }];
  await expect(call('files.import', { file: fileOf(FIRST), merges })).rejects.toMatchObject({ code: 'plays-himself' });
});

test('a competition that was drawn in the app is not overwritten', async () => {
  const { call } = await testClub();
  const players = await call('players.ensure', { names: ['A', 'B', 'C'] });
  await call('competitions.create', { name: 'Liga 2024', entrants: players.map(({ id }) => id) });
  await expect(call('files.import', { file: fileOf(FIRST) })).rejects.toMatchObject({ code: 'name-taken' });
});

test('S15: a list from German Excel is stored with its umlauts, once', async () => {
  const { call } = await testClub();
  const file = {
    name: 'Spieler.csv',
    bytes: new Uint8Array(Buffer.from('Name;Ort\r\nMüller, Jörg;Köln\r\nWeiß, Änne;Ulm\r\n', 'latin1')),
  };
  await call('files.import', { file });
  expect((await call('files.import', { file })).players.map(({ isNew }) => isNew)).toEqual([false, false]);
  expect((await call('players.list')).map(({ name }) => name)).toEqual(['Müller, Jörg', 'Weiß, Änne']);
});

test('a long file reports its progress', async () => {
  const { call, events } = await testClub();
  await call('files.preview', { file: fileOf(Array.from({ length: 25_000 }, (_, row) => `${row + 1};A;B;1:0`)) });
  const shares = events
    .filter(({ type }) => type === 'progress')
    .map(({ done, total }) => Math.round((10 * done) / total));
  expect(shares).toEqual([4, 8, 10]);
});
