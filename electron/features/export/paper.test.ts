import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pdfText } from '../../../files/testing/pdf-text.ts';
import { appPath } from '../../paths.ts';
import { letters, organise } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';

const PEOPLE = [
  { name: 'Anna', club: 'SV Kiel', ranking: 2 },
  { name: 'Ben', club: 'TKC Ulm e. V.', ranking: 9 },
  { name: 'Cem', club: 'SV Kiel', ranking: 30, categories: ['U18'] },
  { name: 'Dora', ranking: 41 },
];
const CUP = { preset: 'cup', stages: [{ kind: 'knockout' }], date: '2030-01-10' };

async function event(people, options) {
  const club = await testClub();
  await club.call('club.update', { name: 'TKC Ulm e. V.' });
  const entrants = (await club.call('players.ensure', { people, addCategories: true })).map(({ id }) => id);
  const night = await organise([], { entrants, ...options }, club);
  const subject = { kind: 'competition', id: night.id };
  const bytes = async (sheet, format, more) =>
    (await club.call('files.export', { subject, sheet, format, language: 'en', ...more })).bytes;
  const text = async (sheet, format = 'text', more = {}) => Buffer.from(await bytes(sheet, format, more)).toString();
  return { ...night, bytes, text };
}
const named = (count) => letters(count).map((name) => ({ name }));
const pagesOf = (bytes) =>
  Buffer.from(bytes)
    .toString('latin1')
    .match(/\/Type \/Page\n/g).length;

async function finishedCup() {
  const cup = await event(PEOPLE, CUP);
  await cup.play('Dora 4:2 Anna', 'Ben 3:0 Cem');
  await cup.enter('Dora 2:1 Ben', { decider: 'extra-time' });
  return cup;
}

test('the report tells of the winner, the final, the way there, the upset, the categories and the members', async () => {
  const { text } = await finishedCup();
  expect((await text('report')).trim().split('\n\n')).toEqual([
    'Dora wins Cup',
    'Dora (TKC Ulm e. V.) won the Tipp-Kick competition “Cup” on 10 January 2030. A field of 4 players from 2 clubs played 3 matches and scored 12 goals. It was hosted by TKC Ulm e. V.',
    'In the final, Dora beat Ben (TKC Ulm e. V.) 2:1 after extra time. Anna (SV Kiel) and Cem (SV Kiel) shared 3rd place.',
    'The way to the final brought a win over Anna by 4:2 (Semi-final). Dora won both matches, with 6:3 goals.',
    'The biggest upset came from Dora, number 41 in the ranking, who beat number 2, Anna, 4:2 (Semi-final).',
    'In the category “U18” the prize went to Cem.',
    'TKC Ulm e. V. was represented by Dora (1st) and Ben (2nd).',
  ]);
  expect(await text('report', 'text', { language: 'de' })).toContain(
    'Das Finale gegen Ben (TKC Ulm e. V.) gewann Dora mit 2:1 nach Verlängerung.',
  );
});

test('the report claims no final, upset or sole winner that there was not', async () => {
  const league = await event(named(3), { stages: [{ kind: 'round-robin' }] });
  await league.play('A 1:0 B', 'B 1:0 C', 'C 1:0 A');
  expect(await league.text('report')).toMatch(/^Cup\n\nA, B and C shared the title[^\n]*\n$/);
  const cup = await event(named(2), CUP);
  await cup.call('results.walkover', { fixtureId: (await cup.fixtures())[0].id, absent: 'away' });
  expect(await cup.text('report')).toMatch(/A won .*The final against B was a walkover\.\n$/s);
});

test('an edited report is what is written, and stays text', async () => {
  const { text, bytes } = await finishedCup();
  const edited = { text: '=Dora!\n\n<b>What</b> a day' };
  expect(await text('report', 'text', edited)).toBe('=Dora!\n\n<b>What</b> a day\n');
  expect(await text('report', 'html', edited)).toContain('&lt;b&gt;What&lt;/b&gt; a day');
  expect(await text('report', 'csv', edited)).toContain("'=Dora!");
  expect(pdfText(await bytes('report', 'pdf', edited))).toContain('<b>What</b> a day');
});

test('a name that looks like a gap in a sentence stays that name', async () => {
  const cup = await event([{ name: '{{score}}' }, { name: '$t(sheets:yes)' }], CUP);
  await cup.playOut();
  expect(await cup.text('report')).toContain('In the final, {{score}} beat $t(sheets:yes) 1:0.');
});

test('certificates have a page for each place chosen and each prize, with the club’s name and logo', async () => {
  const { call, bytes } = await finishedCup();
  await call('club.update', { logo: new Uint8Array(readFileSync(appPath('assets', 'icon.png'))) });
  const usual = await bytes('certificates', 'pdf');
  expect(pagesOf(usual)).toBe(5);
  expect(pdfText(usual)).toMatch(
    /TKC Ulm e\. V\.CERTIFICATEDoraTKC Ulm e\. V\.1st placeCup10 January 2030.*CemSV Kiel3rd place.*CemSV Kiel1st placeU18/,
  );
  expect(Buffer.from(usual).toString('latin1')).toContain('/Subtype /Image');
  const two = await bytes('certificates', 'pdf', { places: 2, prizes: false, language: 'de' });
  expect([pagesOf(two), pdfText(two)]).toEqual([2, expect.stringContaining('2. Platz')]);
});

test('nobody gets a certificate before the end, or without having come', async () => {
  const cup = await event(PEOPLE, CUP);
  await expect(cup.bytes('certificates', 'pdf')).rejects.toMatchObject({ code: 'sheet-not-offered' });
  await cup.call('results.walkover', { fixtureId: (await cup.between('Anna', 'Dora')).id, absent: 'away' });
  await cup.playOut();
  expect(pdfText(await cup.bytes('certificates', 'pdf', { places: 99 }))).not.toContain('Dora');
});

test('prizes are a sheet of their own, and lead the pages of a finished competition', async () => {
  const { text } = await finishedCup();
  expect(JSON.parse(await text('prizes', 'json')).at(-1)).toEqual({
    prize: 'U18',
    kind: 'category',
    name: 'Cem',
    club: 'SV Kiel',
    place: 3,
  });
  expect(await text('everything', 'html')).toMatch(/<h2>Prizes<.*<h2>Final places</s);
});

test.each([
  [11, 2],
  [8, 1],
  [12, 1],
])('%i players in %i groups get a page a group, with every match and no result', async (count, groups) => {
  const night = await event(named(count), {
    stages: [
      { kind: 'round-robin', groups },
      { kind: 'knockout', feed: { from: 0, take: 'best', perGroup: 2 } },
    ],
  });
  const [first, ...others] = await night.fixtures({ stage: 0 });
  await night.call('results.enter', { fixtureId: first.id, goals: { home: 555, away: 13 } });
  const pdf = await night.bytes('group-sheets', 'pdf');
  expect([pagesOf(pdf), pdfText(pdf).includes('555')]).toEqual([groups, false]);
  expect(JSON.parse(await night.text('group-sheets', 'json'))).toHaveLength(others.length + 1);
});

test('a group that keeps its tables has them on its sheet', async () => {
  const stages = [
    { kind: 'round-robin', groups: 2 },
    { kind: 'knockout', feed: { from: 0, take: 'best', perGroup: 2 } },
  ];
  const { bytes } = await event(named(8), { stages, hall: { tables: ['real', 'real', 'real'], groupTables: true } });
  expect(pdfText(await bytes('group-sheets', 'pdf'))).toMatch(/Group A · Table 1.*Group B · Tables 2–3/);
});

test('before the draw there is only the entry list, with its boxes, waiting list and fee totals', async () => {
  const { call, ask, id, text, bytes } = await event(PEOPLE.toReversed(), { entryTerms: { places: 3, fee: 7.5 } });
  expect(await call('files.sheets', { subject: { kind: 'competition', id } })).toEqual(['entrants']);
  const { rows } = await ask('competitions.entries');
  await ask('entries.mark', { entrantIds: [rows[1].id], paid: true, present: true });
  expect(JSON.parse(await text('entrants', 'json'))).toMatchObject([
    { number: 1, name: 'Dora', paid: false, fee: 7.5 },
    { name: 'Cem', club: 'SV Kiel', categories: ['U18'], ranking: 30, present: true, paid: true },
    { name: 'Ben' },
    { name: 'Anna', waiting: true, fee: 0 },
  ]);
  expect(pdfText(await bytes('entrants', 'pdf'))).toMatch(
    /due: 22\.50 · received: 7\.50 · still owed: 15\.00.*Ben.*Cem.*Dora.*Waiting list.*Anna/,
  );
  // A web page has only the boxes for those present.
  expect((await text('entrants', 'html')).match(/[☐☒]/g).join('')).toBe('☐☒☐☐');
  expect(await text('entrants', 'csv', { language: 'de' })).toMatch(/Startgelder gesamt;+22,5;\r\n/);
  for (const format of ['csv', 'xlsx', 'json']) {
    const { players, problems } = await call('files.preview', {
      file: { name: '', bytes: await bytes('entrants', format) },
    });
    expect([
      players.filter(({ isNew, isChanged }) => !isNew && !isChanged).length,
      players.length,
      problems.count,
    ]).toEqual([4, 4, 0]);
  }
});

test('printed places name the clubs, where anyone has one', async () => {
  const { bytes } = await finishedCup();
  expect(pdfText(await bytes('places', 'pdf'))).toMatch(/Ben.?TKC Ulm e\. V\..*Anna.?SV Kiel/);
});

test('a long table begins under the prizes, and leaves no page nearly empty', async () => {
  const people = named(16).map((person, at) => ({ ...person, categories: at === 5 ? ['U18'] : [] }));
  const league = await event(people, { stages: [{ kind: 'round-robin' }] });
  await league.playOut();
  const pdf = await league.bytes('standings', 'pdf');
  expect([pdfText(pdf).includes('U18'), pagesOf(pdf)]).toEqual([true, 1]);
});

test('the standings and the prizes are saved under different names', async () => {
  const league = await event(PEOPLE, { stages: [{ kind: 'round-robin' }] });
  await league.playOut();
  const request = { subject: { kind: 'competition', id: league.id }, format: 'html', language: 'en' };
  const nameOf = async (sheet) => (await league.call('files.export', { ...request, sheet })).name;
  expect([await nameOf('standings'), await nameOf('prizes')]).toEqual(['Cup - Standings.html', 'Cup - Prizes.html']);
});

test('the rules under a table of teams put game points before the other tie-breaks', async () => {
  const entrants = ['North', 'South'].map((name) => ({ name, players: [1, 2, 3].map((at) => `${name} ${at}`) }));
  const { text } = await event([], { preset: 'teams', playedBy: { kind: 'team', size: 3 }, entrants });
  expect(await text('standings', 'html')).toContain('Game points, Goal difference');
});
