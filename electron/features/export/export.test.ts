import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/universal';
import { expect, test } from 'vitest';
import { formatsOf } from '../../../core/files/exporting.ts';
import { LANGUAGES } from '../../../core/language.ts';
import { pdfText } from '../../../files/testing/pdf-text.ts';
import { awkwardCompetition } from '../../../files/testing/played-competition.ts';
import { AWKWARD_NAMES, partOf } from '../../../files/testing/sample-files.ts';
import { testClub } from '../../testing/test-club.ts';

const inEachLanguage = (formats) => formats.flatMap((format) => LANGUAGES.map((language) => [format, language]));
const listed = async (call, id, sheet) => {
  const { bytes } = await call('files.export', {
    subject: { kind: 'competition', id },
    sheet,
    format: 'json',
    language: 'en',
  });
  return JSON.parse(Buffer.from(bytes).toString());
};

test('CSV keeps names and columns in Excel, and no score turns into a time', async () => {
  const { text } = await awkwardCompetition({ rules: { plusMinus: true } }, 20);
  for (const [language, delimiter] of [
    ['en', ','],
    ['de', ';'],
  ]) {
    for (const sheet of ['standings', 'cross-table', 'results', 'fouls']) {
      const csv = await text(sheet, 'csv', language);
      expect(csv).toMatch(/^\ufeff.*\r\n$/s);
      const { data, errors } = Papa.parse(csv, { delimiter, skipEmptyLines: true });
      expect(errors).toEqual([]);
      expect(new Set(data.map((row) => row.length)).size).toBe(1);
      expect(data.flat()).toEqual(
        expect.arrayContaining(['Müller, Jörg', 'O\'Neil; "Jr"', 'Дмитрий', "'=1+1", "'007", "'12:7"]),
      );
      expect(data.flat().filter((cell) => /^[=+@]|^-\D|^\d+ ?[-:/] ?\d/.test(cell))).toEqual([]);
    }
  }
  expect(await text('cross-table', 'csv')).toContain('12–7');
  expect(await text('standings', 'csv', 'de')).toContain(
    'Platz;Name;Spiele;Siege;Unentschieden;Niederlagen;Tore;Gegentore',
  );
  expect(await text('fouls', 'csv', 'de')).toMatch(/;\d,\d+;/);
});

test('an export of results imports again unchanged, in every tabular format and language', async () => {
  const { call, id, exported } = await awkwardCompetition({}, 40);
  const { rounds } = await call('competitions.fixtures', { id, only: 'open' });
  await call('results.walkover', { fixtureId: rounds[0].fixtures[0].id, absent: 'home' });
  const facts = (rows) =>
    rows.map(({ round, home, away, home_goals, away_goals }) => [round, home, away, home_goals, away_goals]);
  const figures = (rows) =>
    rows.map(({ name, rank, points, goals_for }) => `${name} ${rank} ${points} ${goals_for}`).sort();
  const files = await Promise.all([
    ...inEachLanguage(['csv', 'xlsx', 'json']).map((choice) => exported('results', ...choice)),
    exported('everything', 'xlsx', 'de'),
  ]);
  for (const file of files) {
    const other = await testClub();
    const { competitionId, notices } = await other.call('files.import', { file });
    expect(notices.listed, file.name).toEqual([]);
    expect(facts(await listed(other.call, competitionId, 'results')), file.name).toEqual(
      facts(await listed(call, id, 'results')),
    );
    expect(figures(await listed(other.call, competitionId, 'standings'))).toEqual(
      figures(await listed(call, id, 'standings')),
    );
  }
});

test.each(inEachLanguage(['csv', 'xlsx', 'json']))(
  'the player list imports again unchanged from %s in %s',
  async (format, language) => {
    const [{ call }, other] = [await testClub(), await testClub()];
    await call('players.ensure', { people: AWKWARD_NAMES });
    await other.call('files.import', {
      file: await call('files.export', { subject: { kind: 'players' }, format, language }),
    });
    expect((await other.call('players.list')).map(({ name }) => name).sort()).toEqual(AWKWARD_NAMES.toSorted());
  },
);

test('a workbook has real numbers, names as text and no formula', async () => {
  const { bytes, name } = await (await awkwardCompetition()).exported('standings', 'xlsx', 'de');
  const [{ sheet, data }] = await readXlsxFile(bytes.buffer);
  expect([name, sheet]).toEqual(['Liga 2024-25 - Tabelle.xlsx', 'Tabelle']);
  expect(
    data
      .slice(1)
      .map((row) => row[1])
      .sort(),
  ).toEqual(AWKWARD_NAMES.toSorted());
  expect(data[1].map((cell) => typeof cell)).toEqual(['number', 'string', ...Array(8).fill('number')]);
  expect(partOf(bytes, 'xl/worksheets/sheet1.xml')).not.toContain('<f>');
});

test('JSON fields are the same in both languages and for every format of competition', async () => {
  const shapes = new Set();
  for (const preset of ['league', 'club-night', 'open']) {
    const { text } = await awkwardCompetition({ preset }, 9);
    for (const language of LANGUAGES) {
      const { standings, results } = JSON.parse(await text('everything', 'json', language));
      shapes.add([standings[0], results[0]].flatMap(Object.keys).join());
    }
  }
  expect([...shapes]).toEqual([
    expect.stringContaining('rank,name,played,won,drawn,lost,goals_for,goals_against,goal_difference,points'),
  ]);
});

test('the web page is self-contained, and names in it stay text', async () => {
  const html = await (await awkwardCompetition({ preset: 'club-night' })).text('everything', 'html', 'de');
  expect(html).toContain('<title>Liga &lt;2024/25&gt;</title>');
  expect(html).toMatch(/<svg.*&lt;b&gt;x&lt;\/b&gt;|<th[^>]*>&lt;b&gt;x&lt;\/b&gt;/);
  expect(html).not.toMatch(/<b>|<script|<link|<img|url\(|@import|href="[^#]/);
  expect([...html.matchAll(/<h2>(.*?)</g)].map(([, title]) => title)).toEqual([
    'Endstand',
    'Turnierbaum',
    'Tabelle',
    'Kreuztabelle',
    'Spielplan und Ergebnisse',
    'Fouls',
  ]);
});

test.each(['standings', 'brackets'])(
  'the PDF of %s is A4, with a glyph for every letter of every name',
  async (sheet) => {
    const { bytes } = await (await awkwardCompetition({ preset: sheet === 'brackets' ? 'cup' : 'league' })).exported(
      sheet,
      'pdf',
    );
    expect(Buffer.from(bytes).toString('latin1')).toMatch(
      /\/MediaBox \[0 0 595\.28 841\.89\].*\/FontFile2|\/FontFile2.*\/MediaBox \[0 0 595\.28 841\.89\]/s,
    );
    for (const name of AWKWARD_NAMES) expect(pdfText(bytes)).toContain(name);
  },
);

test('score sheets have a page for each table, beginning with the match on it', async () => {
  const { call, id, exported } = await awkwardCompetition(
    { preset: 'club-night', hall: { tables: ['real', 'real'] } },
    0,
  );
  const [first, second] = (await call('competitions.matchDay', { id })).tables.map(({ fixture }) => fixture);
  const pages = pdfText((await exported('score-sheets', 'pdf')).bytes).split(/Page \d+ of/);
  for (const text of ['Table 1', first.home.name, first.referee.name]) expect(pages[0]).toContain(text);
  for (const text of ['Table 2', second.away.name]) expect(pages[1]).toContain(text);
});

test('the standings of a finished club night say who won', async () => {
  const { text } = await awkwardCompetition({ preset: 'club-night' });
  expect(await text('standings', 'html')).toMatch(/<h2>Final places<.*<h2>Standings</s);
});

test('text for a chat is a line a player', async () => {
  const { call } = await testClub();
  const { competitionId: id } = await call('files.import', {
    file: { name: 'Cup.csv', bytes: new TextEncoder().encode('Anna - Ben 12:7') },
  });
  const { bytes } = await call('files.export', {
    subject: { kind: 'competition', id },
    format: 'text',
    language: 'de',
  });
  expect(Buffer.from(bytes).toString()).toBe(
    'Cup · Tabelle\n\n1. Anna – 2 Pkt. (1 Spiel, 12:7)\n2. Ben – 0 Pkt. (1 Spiel, 7:12)\n',
  );
});

test.each([
  [
    'club-night',
    31,
    [
      'standings',
      'cross-table',
      'results',
      'brackets',
      'fouls',
      'entrants',
      'score-sheets',
      'group-sheets',
      'everything',
    ],
  ],
  [
    'cup',
    Infinity,
    ['places', 'results', 'brackets', 'fouls', 'entrants', 'score-sheets', 'certificates', 'report', 'everything'],
  ],
])('a %s offers the sheets that it has, each in every format', async (preset, results, sheets) => {
  const { call, id, exported } = await awkwardCompetition({ preset }, results);
  expect(await call('files.sheets', { subject: { kind: 'competition', id } })).toEqual(sheets);
  for (const sheet of sheets) {
    for (const format of formatsOf(sheet))
      expect((await exported(sheet, format)).bytes.length, `${sheet} as ${format}`).toBeGreaterThan(20);
  }
  await expect(exported('ranking', 'csv')).rejects.toMatchObject({ code: 'sheet-not-offered' });
  await expect(exported('score-sheets', 'csv')).rejects.toMatchObject({ code: 'format-not-offered' });
});

test('a season’s ranking lists each event’s points', async () => {
  const { call, id } = await awkwardCompetition({ preset: 'cup' });
  const season = await call('seasons.save', { name: 'Winter', placePoints: [10, 6] });
  await call('seasons.addEvent', { id: season.id, competitionId: id });
  const [winner] = await listed(call, id, 'places');
  const { bytes } = await call('files.export', {
    subject: { kind: 'season', id: season.id },
    format: 'json',
    language: 'en',
  });
  expect(JSON.parse(Buffer.from(bytes).toString())[0]).toMatchObject({
    rank: 1,
    name: winner.name,
    points: 10,
    events: [{ place: 1, points: 10 }],
  });
});
