import { expect, test } from 'vitest';
import { utf8, workbook } from '../../testing/sample-files.ts';
import { readFile } from './read-file.ts';

const read = (text, options) => readFile(typeof text === 'string' ? utf8(text) : text, options);
const problems = async (...file) =>
  (await read(...file)).findings.problems.listed.map(({ row, code }) => `${row} ${code}`);
const HEAD = 'Home,Away,Score';

test.each([
  ['Gast;Heim;Ergebnis\nB;A;3:1', '1 score-order', { 'score-order': 'home-first' }],
  ['Opponent,Player,Score\nB,A,1:1 (4:3 pens)', '1 score-order', { 'score-order': 'away-first' }],
  [`${HEAD}\nA,B,3:1\nC,D,0:0\nA,C,2:2\na,B,3-1`, '5 repeats', { repeats: 'once' }],
  [`Date,${HEAD}\n2026-03-05,A,B,3:1\n2026-03-05,A,B,3:1`, '3 repeats', { repeats: 'each' }],
  [`${HEAD},Note\nA,B,3:1,abgebrochen`, '2 annulled', { annulled: 'count' }],
  [`${HEAD},Note\nA,B,3:1,nicht gewertet`, '2 annulled', { annulled: 'skip' }],
  [`${HEAD}\nA / B,C / D,3:2\nB / A,D / C,3:2`, '3 repeats', { repeats: 'once' }],
  [`${HEAD},Note\nA,B,,kampflos`, '2 open-walkovers', { accept: ['open-walkovers'] }],
  [
    'Heim;Gast;Tore;Spielpunkte Heim;Spielpunkte Gast\nKiel;Ulm;40:41;17;15',
    '1 no-game-points',
    { accept: ['no-game-points'] },
  ],
  [`A,B,3:1\n${HEAD}\nC,D,2:0`, '1 skipped-results', { accept: ['skipped-results'] }],
  [`${HEAD}\nA/B,C/D,3:1\nA/C,E,2:0`, 'null pairs-as-players', { accept: ['pairs-as-players'] }],
])('%j is asked about, until it is answered: %s', async (text, question, answers) => {
  expect(await problems(text)).toEqual([question]);
  expect(await problems(text, { answers })).toEqual([]);
});

test.each([
  ['goals in columns of their own', 'Away,Home,Away goals,Home goals\nB,A,1,3'],
  ['only draws', 'Away,Home,Score\nB,A,1:1'],
  ['the loser first', 'Loser,Winner,Score\nB,A,3:1'],
  ['keys in the order of the alphabet', '[{"away": "B", "home": "A", "score": "3:1"}]'],
  ['the same score in two rounds', `Round,${HEAD}\n1,A,B,3:1\n2,A,B,3:1`],
  ['the same score at two times', `Date,Time,${HEAD}\n2026-03-05,19:00,A,B,3:1\n2026-03-05,20:00,A,B,3:1`],
  [
    'one of many rematches that ends as another did',
    `${HEAD}\n${[1, 2, 3, 4, 5, 6, 7, 1].map((goals) => `A,B,${goals}:0`).join('\n')}`,
  ],
  ['a score at half-time', `${HEAD},Score (half-time)\nA,B,3:1,1:0`],
])('a file with %s needs no question', async (_, text) => expect(await problems(text)).toEqual([]));

test('with the away side’s goals first, a shoot-out is turned round too', async () => {
  const { fixtures } = await read('Away,Home,Score\nB,A,1:1 (4:3 pens)', { answers: { 'score-order': 'away-first' } });
  expect(fixtures).toMatchObject([{ home: 'A', shootOut: { home: 3, away: 4 } }]);
});

test('a row that stands again on its day with the sides turned round is asked about', async () => {
  const text = `Date,${HEAD}\n2026-03-05,A,B,3:1\n2026-03-05,C,D,0:1\n2026-03-05,B,A,1:3`;
  expect(await problems(text)).toEqual(['4 mirror-ambiguous']);
  expect((await read(text, { mirrored: true })).fixtures).toHaveLength(2);
});

test('where only the players are wanted, nothing is asked about the results', async () => {
  expect(await problems('Away,Home,Score\nB,A,3:1\nB,A,3:1', { content: 'players' })).toEqual([]);
});

test('results on a worksheet with unknown headings are not left out unasked, but a table of points is', async () => {
  const rows = (text) => text.split('\n').map((line) => line.split(','));
  const Liga = rows(`${HEAD}\nAnna,Ben,3:1`);
  const Pokal = rows('Rot,Gelb,Wie\nAnna,Ben,3:1\nBen,Carla,0:1');
  const Tabelle = rows('Platz,Name,Spiele,Tore,Punkte\n1,Anna,1,3:1,2\n2,Ben,1,1:3,0');
  expect(await problems(await workbook({ Liga, Pokal }))).toEqual(['null skipped-results']);
  expect(await problems(await workbook({ Liga, Tabelle }))).toEqual([]);
});
