import { expect, test } from 'vitest';
import { readOrRefuse } from '../../testing/read-or-refuse.ts';
import { utf8 } from '../../testing/sample-files.ts';
import { readFile } from './read-file.ts';

const namesIn = async (text, options) => (await readFile(utf8(text), options)).names;

test('a list from German Excel imports with its umlauts', async () => {
  const bytes = Buffer.from('Nr.;Name;Verein\r\n1;"Müller, Jörg";TKC Süd\r\n2;Weiß, Änne;TKC Süd\r\n', 'latin1');
  expect(await readFile(bytes)).toMatchObject({ content: 'players', names: ['Müller, Jörg', 'Weiß, Änne'] });
});

test.each([
  'Anna Roth\nBen Weiß\n\n',
  'Name\nAnna Roth\nBen Weiß',
  'Clubabend\n\nTeilnehmer\nAnna Roth\nBen Weiß',
  '1. Anna Roth\n2. Ben Weiß',
  '- Anna Roth\n- Ben Weiß',
  '1\tAnna Roth\t1512\n2\tBen Weiß\t1488',
  'Anna Roth,1512\nBen Weiß,1488',
  'Name;Verein;Alter;Spiele\nAnna Roth;Kickers;31;12\nBen Weiß;TKC;45;9',
  'Nachname,Vorname\nRoth,Anna\nWeiß,Ben',
  'Name;Vorname;Ort\nRoth;Anna;Kiel\nWeiß;Ben;Ulm',
  'Team,Player\nKickers,Anna Roth\nKickers,Ben Weiß',
  'Platz;Spieler;Spiele;Tore;Punkte\n1;Anna Roth;3;9:2;6\n2;Ben Weiß;3;2:9;0',
])('list %# gives both names', async (text) => {
  expect(await namesIn(text)).toEqual(['Anna Roth', 'Ben Weiß']);
});

test.each(['Müller, Jörg\nWeiß, Ben', 'Name\nMüller, Jörg\nWeiß, Ben', '"Müller, Jörg"\n"Weiß, Ben"'])(
  'in one column, a comma is part of the name (%#)',
  async (text) => {
    expect(await namesIn(text)).toEqual(['Müller, Jörg', 'Weiß, Ben']);
  },
);

test('a lone line of several names is a list', async () => {
  expect(await namesIn('Anna, Ben, Carla')).toEqual(['Anna', 'Ben', 'Carla']);
});

test('a number that is part of the names stays', async () => {
  expect(await namesIn('1. FC Köln\n1. TKC Kiel')).toEqual(['1. FC Köln', '1. TKC Kiel']);
});

test('a repeated name counts once, and says so', async () => {
  const { names, findings } = await readFile(utf8('ANNA\nBen\nAnna'));
  expect(names).toEqual(['Anna', 'Ben']);
  expect(findings.notices.listed).toMatchObject([{ row: 3, code: 'name-repeated' }]);
});

test.each(['Anna;Roth\nBen;Weiß', 'Nr,Verein\n1,Kickers\n2,TKC', 'Nr\n1\n2'])(
  'columns that may not be names are not guessed at (%#)',
  async (text) => {
    await expect(readOrRefuse(utf8(text))).rejects.toMatchObject({ code: 'no-header' });
  },
);

test('the players can be taken from a results file', async () => {
  expect(await namesIn('Home,Away,Result\nAnna,Ben,1:0', { content: 'players' })).toEqual(['Anna', 'Ben']);
});
