import { expect, test } from 'vitest';
import { inWords } from '../../../core/text/translate.ts';
import { utf8 } from '../../../files/testing/sample-files.ts';
import { testClub } from '../../testing/test-club.ts';

const HEADER = 'Spieltag;Heim;Gast;Ergebnis';
const FIRST = ['1;Anna Roth;Ben Weiß;3:2', '2;Ben Weiß;Carla;1:1', '3;Carla;Anna Roth;'];
const fileOf = (rows, name = 'Liga_2024.csv') => ({ name, bytes: utf8([HEADER, ...rows].join('\n')) });

async function clubWithLeague() {
  const { call } = await testClub();
  const { competitionId: id } = await call('files.import', { file: fileOf(FIRST), rules: { points: [3, 1, 0] } });
  const fixtures = async () => (await call('competitions.fixtures', { id })).rounds.flatMap((round) => round.fixtures);
  const scores = async () => (await fixtures()).map(({ scoreText }) => inWords(scoreText, 'en') ?? '-');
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
  ).rejects.toThrow(/^The first of 2 problems: Row 5: a spreadsheet has turned the score into a date/);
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
  await call('competitions.undo', { id, agreed: 'all' });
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
  const players = await call('players.ensure', { people: ['A', 'B', 'C'] });
  await call('competitions.create', { name: 'Liga 2024', entrants: players.map(({ id }) => id) });
  await expect(call('files.import', { file: fileOf(FIRST) })).rejects.toMatchObject({ code: 'not-entered' });
});

test('a list from German Excel is stored with its umlauts, once', async () => {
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

const DATED =
  'Round,Date,Home,Away,Score\n1,2026-03-05,Ilka,Tobi,3:2\n1,2026-03-05,Merle,Nury,0:4\n2,2026-03-12,Tobi,Merle,';
const csv = (text) => ({ name: 'Liga.csv', bytes: utf8(text) });

async function clubWith(text) {
  const { call } = await testClub();
  const { competitionId: id } = await call('files.import', { file: csv(text) });
  const listed = async () =>
    (await call('competitions.fixtures', { id })).rounds.flatMap(({ fixtures }) =>
      fixtures.map(({ date, home, away, scoreText }) =>
        [date, home.name, away.name, inWords(scoreText, 'en')].filter(Boolean).join(' '),
      ),
    );
  return { call, id, listed };
}

test('a corrected name is asked about and never counts twice, and an open fixture moves to its new day', async () => {
  const { call, id, listed } = await clubWith(DATED);
  const file = csv(DATED.replace('Nury', 'Nuri').replace('03-12', '03-19'));
  await expect(call('files.import', { file })).rejects.toMatchObject({ code: 'row-resembles' });
  const { offers } = await call('files.preview', { file });
  expect(offers).toEqual([{ name: 'Nuri', into: 'Nury', intoClubPlayer: true }]);
  expect((await call('files.preview', { file, merges: offers })).league.effects).toMatchObject({
    unchanged: 2,
    moved: 1,
  });

  const before = await listed();
  await call('files.import', { file, conflicts: 'file' });
  expect(await listed()).toEqual(['2026-03-05 Ilka Tobi 3:2', '2026-03-05 Merle Nuri 0:4', '2026-03-19 Tobi Merle']);
  expect((await call('competitions.tables', { id }))[0].rows.map(({ entrant }) => entrant.name)).not.toContain('Nury');
  await call('competitions.undo', { id, agreed: 'all' });
  expect(await listed()).toEqual(before);
});

test('conflicts are settled one by one, before the choice for all', async () => {
  const text = 'Round,Home,Away,Score\n1,A,B,1:0\n2,B,C,1:0\n3,C,A,1:0';
  const { call, listed } = await clubWith(text);
  const request = { file: csv(text.replaceAll('1:0', '2:2')), rowConflicts: { 2: 'file', 4: 'both' } };
  await expect(call('files.import', request)).rejects.toThrow(/^Row 3: /);
  await call('files.import', { ...request, conflicts: 'stored' });
  expect(await listed()).toEqual(['A B 2:2', 'B C 1:0', 'C A 1:0', 'C A 2:2']);
});

test('next season’s file under last season’s name becomes a new league', async () => {
  const { call, id } = await clubWith(DATED);
  const file = csv(DATED.replaceAll('2026', '2027'));
  expect((await call('files.preview', { file })).league).toMatchObject({ name: 'Liga 2027', existingId: null });
  await expect(call('files.import', { file, name: 'Liga' })).rejects.toMatchObject({ code: 'next-season' });
  expect((await call('files.preview', { file, name: 'Liga', sameSeason: true })).league.existingId).toBe(id);
});

test('a later matchday updates the league, whose date follows its last result', async () => {
  const { call, id } = await clubWith(DATED);
  const outcome = await call('files.import', { file: csv('Round,Date,Home,Away,Score\n3,2026-06-04,Ilka,Merle,2:2') });
  expect(outcome).toMatchObject({ competitionId: id, hasChanged: true });
  expect(await call('competitions.list')).toMatchObject([{ date: '2026-06-04', played: 3 }]);
});

test('extra time, shoot-outs and walkovers are stored as such, and a walkover moves no rating', async () => {
  const text = 'Ilka - Tobi 3:2 n.V.\nMerle - Nuri 5:4 n.E. (1:1)\nOlli - Pia 5:0 w/o';
  const { call, id, listed } = await clubWith(text);
  expect(await listed()).toEqual(['Ilka Tobi 3:2 a.e.t.', 'Merle Nuri 1:1 (5:4 pens)', 'Olli Pia 5:0 walkover']);
  expect((await call('competitions.tables', { id }))[0].rows[0]).toMatchObject({
    entrant: { name: 'Olli' },
    goalsFor: 5,
    won: 1,
  });
  const { bytes } = await call('files.export', { subject: { kind: 'players' }, format: 'json', language: 'en' });
  const rated = JSON.parse(Buffer.from(bytes).toString()).filter(({ played }) => played > 0);
  expect(rated.map(({ name }) => name)).toEqual(['Ilka', 'Merle', 'Nuri', 'Tobi']);
  expect(await call('files.import', { file: csv(`${text}\n`) })).toMatchObject({ hasChanged: false });
});

test('a choice of columns is remembered for that layout, until it is taken back', async () => {
  const { call } = await testClub();
  const file = (row, header = 'Rot;Gelb;Wie') => ({ name: '', bytes: utf8(`${header}\n${row}`) });
  await call('files.import', {
    file: file('A;B;1:0'),
    name: 'One',
    columns: { away: 1, home: 2, score: 3 },
    answers: { 'score-order': 'home-first' },
  });
  expect(await call('files.preview', { file: file('C;D;2:0') })).toMatchObject({
    table: { basis: 'remembered' },
    league: { fixtures: [{ home: 'D', away: 'C' }] },
  });
  await expect(call('files.import', { file: file('C;D;2:0', 'Wer;Wen;Wie') })).rejects.toMatchObject({
    code: 'no-header',
  });
  await expect(call('files.import', { file: file('C;D;2:0'), columns: {} })).rejects.toMatchObject({
    code: 'no-header',
  });
});

test('a name with invisible direction marks is the same player', async () => {
  const { call } = await clubWith('Home,Away,Score\n\u202aAnna\u202c,Ben,1:0\n\u2066Ben\u2069,Anna,2:2');
  expect((await call('players.list')).map(({ name }) => name)).toEqual(['Anna', 'Ben']);
});
