import { expect, test } from 'vitest';
import { inEnglish } from '../../../core/text/translate.ts';
import { utf8 } from '../../../files/testing/sample-files.ts';
import { testClub } from '../../testing/test-club.ts';

const LIST =
  'Name;Verein;Kategorie;Rangliste;Gast\nJörg Müller;TKC Ulm;Senioren;7;\nJörg Müller;SV Kiel;;;x\nAnna Roth;TKC Ulm;Damen, U18;112;\nBen;;;;';
const file = (text) => ({ name: 'list.csv', bytes: utf8(text) });
const exported = (call, format, language = 'en') =>
  call('files.export', { subject: { kind: 'players' }, format, language });
const people = async (call) => JSON.parse(Buffer.from((await exported(call, 'json')).bytes).toString());

async function clubWithList() {
  const { call } = await testClub();
  return { call, outcome: await call('files.import', { file: file(LIST) }) };
}

test('a list brings clubs, rankings and guests, and names the first categories of a club', async () => {
  const { call, outcome } = await clubWithList();
  expect(outcome.notices.listed.map(({ text }) => inEnglish(text))).toEqual([
    'These become categories of the club: Senioren, Damen, U18.',
  ]);
  expect(await people(call)).toMatchObject([
    { name: 'Anna Roth', club: 'TKC Ulm', categories: ['Damen', 'U18'], ranking: 112, guest: false },
    { name: 'Ben', club: null, categories: [], ranking: null },
    { name: 'Jörg Müller (SV Kiel)', guest: true },
    { name: 'Jörg Müller (TKC Ulm)', ranking: 7 },
  ]);
  expect(await call('files.import', { file: file(LIST) })).toMatchObject({ hasChanged: false });
  const newer = await call('files.import', { file: file(LIST.replace('112', '98')) });
  expect(newer.players.filter(({ isNew, isChanged }) => isNew || isChanged)).toMatchObject([{ name: 'Anna Roth' }]);
  expect((await people(call))[0].ranking).toBe(98);
});

test.each([
  ['csv', 'de'],
  ['csv', 'en'],
  ['xlsx', 'de'],
  ['json', 'en'],
])('the list comes back whole from %s in %s', async (format, language) => {
  const [{ call }, other] = [await clubWithList(), await testClub()];
  const list = await exported(call, format, language);
  await other.call('files.import', { file: list });
  const details = async (club) => (await club('players.list')).map(({ id, kit, ...rest }) => rest);
  expect(await details(other.call)).toEqual(await details(call));
  expect(await call('files.import', { file: list })).toMatchObject({ hasChanged: false });
});

test.each([
  ['Name,Category\nCem,\nDora,Damne', 'Row 3: “Damne” is not one of the club’s categories (Senioren, Damen, U18)'],
  ['Name,Ranking\nCem,3\nDora,top ten', 'Row 3: the ranking “top ten” of Dora is not a position'],
  ['Name\nCem\nJörg Müller', 'Several players are called “Jörg Müller”'],
])('%j is refused by name, and nobody is added', async (text, sentence) => {
  const { call } = await clubWithList();
  expect(inEnglish((await call('files.preview', { file: file(text) })).problems.listed[0].text)).toContain(sentence);
  await expect(call('files.import', { file: file(text) })).rejects.toThrow(sentence);
  expect(await people(call)).toHaveLength(4);
});

test('a new category is added when asked, and a row for each category is one person', async () => {
  const { call } = await clubWithList();
  await call('files.import', { file: file('Name,Category\nAda,Damen\nAda,Ü60'), addCategories: true });
  expect((await people(call))[0]).toMatchObject({ name: 'Ada', categories: ['Damen', 'Ü60'] });
});

test('results with a name that two players have ask which one it is', async () => {
  const { call } = await clubWithList();
  const results = { file: file('Jörg Müller - Ben 3:2') };
  const { offers, problems } = await call('files.preview', results);
  expect([problems.listed[0].code, offers.length]).toEqual(['name-ambiguous', 2]);
  await call('files.import', { ...results, merges: [offers[1]] });
  expect((await people(call)).map(({ played }) => played)).toEqual([0, 1, 0, 1]);
});
