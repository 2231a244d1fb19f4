import { expect, test } from 'vitest';
import { readFile } from '../../../files/import/read/read-file.ts';
import { awkwardCompetition } from '../../../files/testing/played-competition.ts';
import { utf8 } from '../../../files/testing/sample-files.ts';
import { testClub } from '../../testing/test-club.ts';

const NAMES = [
  '__proto__',
  'constructor',
  '#N/A',
  '?',
  'Bye',
  'TBD',
  'Total',
  'Sieger Spiel 1',
  'Home',
  '_x0041_',
  '19:30 Uhr',
  'Stand:',
];
const results = (fixtures) =>
  fixtures
    .map(({ home, away, goals, decidedBy, shootOut }) => JSON.stringify([home, away, goals, decidedBy, shootOut]))
    .sort();

async function league(names) {
  const { call } = await testClub();
  const entrants = (await call('players.ensure', { people: names })).map(({ id }) => id);
  const { id } = await call('competitions.create', { name: 'Liga', seed: 1, entrants, preset: 'league' });
  const fixtures = (await call('competitions.fixtures', { id })).rounds.flatMap((round) => round.fixtures);
  const exported = (sheet, format, language = 'en') =>
    call('files.export', { subject: { kind: 'competition', id }, sheet, format, language });
  return { call, fixtures, exported };
}

test('names that read like no name come back from every table that we write', async () => {
  const { call, fixtures, exported } = await league(NAMES);
  for (const { id } of fixtures.slice(0, 12))
    await call('results.enter', { fixtureId: id, goals: { home: 2, away: 1 } });
  for (const format of ['csv', 'xlsx', 'json']) {
    const players = await call('files.export', { subject: { kind: 'players' }, format, language: 'de' });
    for (const [file, count] of [
      [players, 0],
      [await exported('standings', format), 0],
      [await exported('results', format), 12],
      [await exported('cross-table', format), 12],
    ]) {
      const reading = await readFile(file.bytes);
      expect(reading.findings.problems.listed, file.name).toEqual([]);
      expect(reading.names.toSorted(), file.name).toEqual(NAMES.toSorted());
      expect(
        reading.fixtures.filter(({ goals }) => goals),
        file.name,
      ).toHaveLength(count);
    }
  }
});

test.each(['club-night', 'cup', 'open'])(
  'everything of a %s comes back from JSON and XLSX as its results',
  async (preset) => {
    const { exported } = await awkwardCompetition({ preset });
    const expected = results((await readFile((await exported('results', 'csv')).bytes)).fixtures);
    expect(expected.length).toBeGreaterThan(10);
    for (const format of ['json', 'xlsx']) {
      const { fixtures, findings } = await readFile((await exported('everything', format, 'de')).bytes);
      expect([results(fixtures), findings.problems.listed]).toEqual([expected, []]);
    }
  },
);

test.each(['csv', 'xlsx', 'json', 'text'])('extra time, shoot-outs and walkovers come back from %s', async (format) => {
  const text =
    'Ilka - Tobi 3:2 n.V.\nMerle - Nuri 1:1 (4:5 i.E.)\nIlka - Merle 0:5 w/o\nTobi - Nuri 0:0 w/o\nIlka - Nuri 2:1 g.g.\nTobi - Merle';
  const { call } = await testClub();
  const { competitionId: id } = await call('files.import', { file: { name: 'Liga', bytes: utf8(text) } });
  for (const language of ['en', 'de']) {
    const { bytes } = await call('files.export', {
      subject: { kind: 'competition', id },
      sheet: 'results',
      format,
      language,
    });
    expect(results((await readFile(bytes)).fixtures)).toEqual(results((await readFile(utf8(text))).fixtures));
  }
});

test('in text for a chat, each right-to-left name is isolated, and it reads back', async () => {
  const { call, fixtures, exported } = await league(['דוד', 'ليلى']);
  const [{ id, home, away }] = fixtures;
  await call('results.enter', { fixtureId: id, goals: { home: 3, away: 2 } });
  const { bytes } = await exported('results', 'text');
  expect(Buffer.from(bytes).toString()).toContain(`\n\u200e\u2068${home.name}\u2069 – \u2068${away.name}\u2069 3:2\n`);
  expect((await readFile(bytes)).fixtures[0]).toMatchObject({ home: home.name, goals: { home: 3 } });
});

test.each([
  ['CON', 'CON_.json'],
  ['lpt1.alt', 'lpt1_.alt.json'],
  ['Condor', 'Condor.json'],
])('a competition called %s is saved as %s', async (name, saved) => {
  const { call } = await testClub();
  const { competitionId: id } = await call('files.import', { name, file: { name: '', bytes: utf8('Anna - Ben 1:0') } });
  expect(
    (
      await call('files.export', {
        subject: { kind: 'competition', id },
        sheet: 'everything',
        format: 'json',
        language: 'en',
      })
    ).name,
  ).toBe(saved);
});

test('a season’s CSV names the results that are dropped', async () => {
  const { call } = await testClub();
  const season = await call('seasons.save', { name: 'Winter', placePoints: [10, 6], bestOf: 1, tiebreaks: [] });
  for (const [name, score] of [
    ['March', '1:0'],
    ['April', '0:1'],
  ]) {
    const { competitionId } = await call('files.import', {
      name,
      file: { name: '', bytes: utf8(`Anna - Ben ${score}`) },
    });
    await call('seasons.addEvent', { id: season.id, competitionId });
  }
  const { bytes } = await call('files.export', {
    subject: { kind: 'season', id: season.id },
    format: 'csv',
    language: 'en',
  });
  expect(Buffer.from(bytes).toString()).toMatch(
    /Dropped results\r\n1,Anna,10,\d+,\d+,April\r\n1,Ben,10,\d+,\d+,March\r\n/,
  );
});
