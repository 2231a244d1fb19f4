import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../core/files/reading.ts';
import { inEnglish, inWords } from '../../../core/text/translate.ts';
import { readOrRefuse } from '../../testing/read-or-refuse.ts';
import { utf8 } from '../../testing/sample-files.ts';
import { readFile } from './read-file.ts';

const read = (content, options) => readFile(typeof content === 'string' ? utf8(content) : content, options);
const lines = ({ fixtures }) =>
  fixtures.map(({ home, away, goals }) => `${home}|${away}|${goals ? `${goals.home}:${goals.away}` : ''}`);
const codes = (remarks) => remarks.listed.map(({ row, code }) => `${row} ${code}`);

const CLEAN = 'Home,Away,Result\nJörg Šimek,Anna,3:2\nAnna,Ben,12:10\nBen,Jörg Šimek,\n';
const EXPECTED = ['Jörg Šimek|Anna|3:2', 'Anna|Ben|12:10', 'Ben|Jörg Šimek|'];
const western = (text) => Buffer.from(text.replaceAll('Š', '\x8a'), 'latin1');

describe('a file as people save it reads like a clean one', () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      semicolons: CLEAN.replaceAll(',', ';'),
      tabs: CLEAN.replaceAll(',', '\t'),
      'a byte order mark': `\ufeff${CLEAN}`,
      'UTF-16 with a mark': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'UTF-16 without a mark': Buffer.from(CLEAN, 'utf16le'),
      'big-endian UTF-16': Buffer.from(CLEAN, 'utf16le').swap16(),
      'Windows-1252': western(CLEAN),
      'Windows line ends': CLEAN.replaceAll('\n', '\r\n'),
      'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
      'titles with other separators': `Liga 2024; Hinrunde; Süd; Stand\n\nSpieler\n${CLEAN}`,
      'a sep line': `sep=;\n${CLEAN.replaceAll(',', ';')}`,
      'empty rows': `${CLEAN.replace('\nAnna', '\n\n , ,\nAnna')},,\n,,\n`,
      'the header again on a second page': CLEAN.replace('\nAnna', '\nHome,Away,Result\nAnna'),
      'stray spaces and quotes':
        ' HOME , away ,Result \n"Jörg  Šimek", "Anna", 3 : 2\n Anna ,Ben,12 - 10\nBen,Jörg\u00a0Šimek,-:-',
      'other cases and decomposed accents': `Home,Away,Result\nJörg Šimek,Anna,3–2\nANNA,Ben,12:10\nben,${'Jörg Šimek'.normalize('NFD')},`,
      'German headers, reordered, with extras':
        'Ergebnis;Tisch;Heim;Gast\n3:2;1;Jörg Šimek;Anna\n12:10;2;Anna;Ben\n;1;Ben;Jörg Šimek',
      'goals in two columns': 'Tore Gast,Heim,Gast,Heimtore\n2,Jörg Šimek,Anna,3.0\n10,Anna,Ben,12\n,Ben,Jörg Šimek,',
      '"Tore" twice': 'Heim;Tore;Gast;Tore\nJörg Šimek;3;Anna;2\nAnna;12;Ben;10\nBen;;Jörg Šimek;',
      'one heading over three cells':
        'Heim;Gast;Ergebnis;;\nJörg Šimek;Anna;3;:;2\nAnna;Ben;12;:;10\nBen;Jörg Šimek;;:;',
      'a header of two rows':
        'Spieler;;Tore;\nHeim;Gast;Heim;Gast\nJörg Šimek;Anna;3;2\nAnna;Ben;12;10\nBen;Jörg Šimek;;',
      'numbered players': 'Spieler 1;Spieler 2;Tore 1;Tore 2\nJörg Šimek;Anna;3;2\nAnna;Ben;12;10\nBen;Jörg Šimek;-;-',
      'half-time beside full time':
        'Team 1,HT,FT,Team 2\nJörg Šimek,1-0,3-2 (1-0),Anna\nAnna,5-5,12-10 n.V.,Ben\nBen,,,Jörg Šimek',
      'a result that is only a letter':
        'Home,Away,Result,Score\nJörg Šimek,Anna,H,3:2\nAnna,Ben,H,12:10\nBen,Jörg Šimek,,',
      'both names in one cell': 'Begegnung;Ergebnis\nJörg Šimek - Anna;3:2\nAnna – Ben;12:10\nBen - Jörg Šimek;',
      'scores shielded from a spreadsheet':
        'Home;Away;Result\nJörg Šimek;Anna;\'3:2\nAnna;Ben;="12:10"\nBen;Jörg Šimek;offen',
      'a player and his opponent':
        'Spieler;Gegner;Tore;Gegentore\nJörg Šimek;Anna;3;2\nAnna;Ben;12;10\nBen;Jörg Šimek;;',
      'hosts and guests': CLEAN.replace('Home,Away', 'Host,Guest'),
      'a bye': `${CLEAN}Anna,spielfrei,\n`,
      'no header': 'Jörg Šimek\tAnna\t3\t2\nAnna\tBen\t12\t10\nBen\tJörg Šimek\t\t',
      'a Markdown table':
        '```\n| Home | Away | Result |\n|---|---|---|\n| Jörg Šimek | Anna | 3:2 |\n| Anna | Ben | 12:10 |\n| Ben | Jörg Šimek | |\n```',
      'lines from a chat': 'Jörg Šimek - Anna 3:2\nAnna 12:10 Ben\nBen gegen Jörg Šimek',
    }),
  )('%s', async (_, content) => {
    const reading = await read(content);
    expect(codes(reading.findings.problems)).toEqual([]);
    expect(lines(reading)).toEqual(EXPECTED);
  });
});

test.each([
  ['02.03.2024', 'score-is-date'],
  ['2024-03-02', 'score-is-date'],
  ['02. Mrz', 'score-is-date'],
  ['2-Mar', 'score-is-date'],
  ['Feb-00', 'score-is-date'],
  ['3/2', 'score-is-date'],
  ['03:02', 'score-is-date'],
  ['12:07', 'score-is-date'],
  ['3:02:00 AM', 'score-is-date'],
  ['45353', 'score-is-date'],
  ['0,126388889', 'score-is-date'],
  ['-1:2', 'score-negative'],
  ['1:-2', 'score-negative'],
  ['3:', 'score-half'],
  [':2', 'score-half'],
  ['3', 'score-half'],
  ['1000:0', 'goals-unreadable'],
  ['won', 'score-unreadable'],
  ['#REF!', 'score-unreadable'],
])('the score %s is a problem of its row: %s', async (score, code) => {
  const { problems } = (await read(`Heim;Gast;Ergebnis\nAnna;Ben;1:0\n\nBen;Carla;${score}`)).findings;
  expect(codes(problems)).toEqual([`4 ${code}`]);
  expect(inEnglish(problems.listed[0].text)).toMatch(/^Row 4: .+\.$/);
  expect(inWords(problems.listed[0].text, 'de')).toMatch(/^Zeile 4: .+\.$/);
});

test.each([
  ['Ben,Carla,3,', 'score-half'],
  ['Ben,Carla,-3,1', 'score-negative'],
  ['Ben,Carla,2.5,1', 'goals-unreadable'],
  ['Ben,BEN ,1,1', 'plays-himself'],
  ['Ben,,1,1', 'name-missing'],
  [',,1,1', 'name-missing'],
  ['#N/A,Ben,1,1', 'name-lost'],
  [`${'x'.repeat(81)},Ben,1,1`, 'name-too-long'],
  ['Müller, Jörg,Ben,1,1', 'too-many-cells'],
  ['Ben;Carla;1;1', 'row-unreadable'],
  ['Ben - Carla 1:1', 'row-unreadable'],
])('the row %s is a problem: %s', async (row, code) => {
  const { findings } = await read(`home,away,home_goals,away_goals\nAnna,Ben,1,0\n${row}`);
  expect(codes(findings.problems)).toEqual([`3 ${code}`]);
});

test('a mistyped line from a chat is neither dropped nor read as a name', async () => {
  const { findings } = await read(
    'Anna - Ben 3:2\nBen - Carla 1:1\nCarla - Anna 0:2\nAnna - Deniz 3:\nBen Deniz 2:2\nCarla - Ben 4',
  );
  expect(codes(findings.problems)).toEqual(['4 row-unreadable', '5 row-unreadable', '6 score-half']);
});

test('two scores that contradict each other are a problem', async () => {
  const { findings } = await read('Home,Away,Home goals,Away goals,Result\nAnna,Ben,1,0,0:1');
  expect(codes(findings.problems)).toEqual(['2 score-contradicts']);
});

test.each([
  ['', 'file-empty'],
  ['Home,Away,Result\n', 'file-empty'],
  ['Home,Result\nAnna,1:0', 'column-missing'],
  ['Home,Away,Home goals\nAnna,Ben,1', 'column-missing'],
  ['Home,Away,Buts\nAnna,Ben,1:0', 'column-missing'],
  ['Home,Away,Result\n"Anna,Ben,1:0\nBen,Anna,1:0', 'quote-unclosed'],
  ['Anna\nBen', 'no-results'],
  ['%PDF-1.7\n', 'not-a-table'],
  [Uint8Array.from({ length: 999 }, (_, at) => (at * 37) % 256), 'not-a-table'],
  [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), 'old-workbook'],
])('file %# is refused as a whole', async (content, code) => {
  const bytes = typeof content === 'string' ? utf8(content) : content;
  await expect(readOrRefuse(bytes, { content: 'results' })).rejects.toMatchObject({ code });
});

test('what is left out is said', async () => {
  const { findings } = await read(
    'Runde;Heim;Gast;Tore\n1;Anna;Ben;1:0\n2;Anna;Ben;1:0\n;Summe;;2:0\nStand: 14.03. 20:15',
  );
  expect(codes(findings.problems)).toEqual([]);
  expect(codes(findings.notices)).toEqual(['4 row-skipped', '5 row-skipped']);
});

test.each([
  ['Spieltag;Heim;Gast\n3. Spieltag;A;B\n;B;C\n5;C;A', [3, 3, 5]],
  ['1. Spieltag\nHeim;Gast\nA;B\nB;C\n2. Spieltag\nC;A', [1, 1, 2]],
  ['Round;Home;Away\nSemi-final;A;B\nSemi-final;C;D\nFinal;A;C', [1, 1, 2]],
  ['Round;Home;Away\n1;A;B\nReplay;C;D\n2;A;C', [1, 3, 2]],
])('rounds come from cells or headings (%#)', async (text, rounds) => {
  expect((await read(text)).fixtures.map(({ round }) => round)).toEqual(rounds);
});

describe('dates', () => {
  const dated = (dates, options) =>
    read(`Date;Home;Away;Result\n${dates.map((date) => `${date};A;B;1:0`).join('\n')}`, options);

  test.each([
    '2024-03-02',
    '2024/3/2',
    '20240302',
    '2024-03-02T19:30:00Z',
    '02.03.2024',
    '2.3.24',
    'Sa., 02.03.2024 19:30',
    'Samstag, 2. März 2024',
    'Sat Mar 2 2024',
    'March 2nd, 2024',
    '02-Mar-24',
    '45353',
  ])('%s is 2 March 2024', async (date) => {
    expect((await dated([date])).fixtures[0].date).toBe('2024-03-02');
  });

  test('one date that shows the order settles the others', async () => {
    expect((await dated(['01/02/2024', '31/01/2024'])).fixtures[0].date).toBe('2024-02-01');
    expect((await dated(['01/02/2024', '1/31/2024'])).fixtures[0].date).toBe('2024-01-02');
  });

  test('an open order is asked for, never guessed', async () => {
    expect(codes((await dated(['03/03/2024', '01/02/2024'])).findings.problems)).toEqual(['3 date-ambiguous']);
    expect((await dated(['01/02/2024'], { dates: 'month-first' })).fixtures[0].date).toBe('2024-01-02');
  });

  test('a day that does not exist is a problem, and one without a year a notice', async () => {
    const { findings } = await dated(['30.02.2024', '14.03.']);
    expect([codes(findings.problems), codes(findings.notices)]).toEqual([
      ['2 date-unreadable'],
      ['3 date-without-year'],
    ]);
  });
});

test('a name that a second encoding in one file has garbled is a problem', async () => {
  const { findings } = await read(Buffer.concat([utf8('Home,Away\nJörg,Anna\n'), western('Ben,Jörg')]));
  expect(codes(findings.problems)).toContain('2 name-lost');
});

test.each(['Søren', 'Jörg', 'Muñoz', 'Åsa'])('the short Western name %s keeps its letters', async (name) => {
  expect((await read(iconv.encode(name, 'windows-1252'))).names).toEqual([name]);
});

test('a letter far down a long file still tells the encoding', async () => {
  expect((await read(western(`Home,Away\n${'Anna,Ben\n'.repeat(40_000)}Anna,Jörg`))).names).toContain('Jörg');
});

test.each([
  ['windows-1250', 'Łukasz Wójcik|Paweł Zając|Jan Nowak'],
  ['windows-1250', 'Jiří Dvořák|Zdeněk Černý|Petr Novák'],
  ['windows-1250', 'Jörg Müller|Käthe Weiß|Paweł Nowak'],
  ['windows-1250', 'Jörg Müller|Käthe Weiß|Petr Dvořák'],
  ['windows-1251', 'Дмитрий Орлов|Ольга Попова|Иван Петров'],
  ['windows-1253', 'Νίκος Παππάς|Μαρία Νικολάου|Ελένη Γεωργίου'],
  ['windows-1254', 'Ayşe Yılmaz|Çağlar Doğan|Barış Aydın'],
  ['macintosh', 'Jörg Müller|Käthe Weiß|Uwe Köhler'],
])('names in %s are read right unasked: %s', async (encoding, list) => {
  const names = list.split('|');
  const reading = await read(iconv.encode(names.join('\r\n'), encoding));
  expect([reading, codes(reading.findings.problems)]).toMatchObject([{ names, codePage: encoding }, []]);
});

test.each([
  ['windows-1252', 'Hélène Dubois|Agnès Morel'],
  ['windows-1252', 'Michèle Roth|François Favre|Urs Zürcher'],
  ['windows-1252', 'Niccolò Rossi|Beat Keller'],
  ['windows-1252', 'José Muñoz|João Simões'],
  ['windows-1252', 'Hélène|Noël|Anna'],
  ['windows-1254', 'Ayşe|Jörg'],
  ['windows-1254', 'Ali Doğan|Gül Aydın'],
])('names in %s that another code page explains as well are right or a question: %s', async (encoding, list) => {
  const bytes = iconv.encode(list.replaceAll('|', '\n'), encoding);
  const { names, findings } = await read(bytes);
  expect([list, 'encoding-ambiguous']).toContain(findings.problems.listed[0]?.code ?? names.join('|'));
  const chosen = await read(bytes, { encoding });
  expect([chosen.names.join('|'), chosen.findings.problems.count]).toEqual([list, 0]);
});

test.each(['BMW Leipzig', 'MZ Zschopau'])('a list that starts with %s is no picture or program', async (name) => {
  expect((await read(utf8(`${name}\nAnna Meier\nBen Wolf\n`))).names).toContain(name);
});

test('a chosen encoding goes before the detected one', async () => {
  const bytes = iconv.encode('Žiga', 'windows-1252');
  expect(await read(bytes, { encoding: 'windows-1252' })).toMatchObject({ names: ['Žiga'], codePage: null });
});

test('the limits hold to the row and to the byte', async () => {
  const withRows = (count) => `Home,Away,Result\n${'A,B,1:0\n'.repeat(count)}`;
  expect((await read(withRows(LIMITS.rows))).fixtures).toHaveLength(LIMITS.rows);
  await expect(read(withRows(LIMITS.rows + 1))).rejects.toMatchObject({ code: 'too-many-rows' });
  await expect(read(new Uint8Array(LIMITS.bytes + 1))).rejects.toMatchObject({ code: 'file-too-large' });
});

describe('nothing is guessed in silence', () => {
  const outcome = async (text) => {
    const reading = await read(text, { content: 'results' });
    return [...lines(reading), ...codes(reading.findings.problems), ...codes(reading.findings.notices)];
  };

  test.each(['3:0 kampflos', '3:0 (w.o.)', '3-0 w/o', '3:0*', '3:0 g.g.', '3:0 n. GG', '3:0 (1:0) n.V.', '3:0 OT'])(
    '%s counts as its goals',
    async (score) => expect(await outcome(`Home,Away,Result\nA,B,${score}`)).toEqual(['A|B|3:0']),
  );

  test.each([
    ['Total,Total,3,1', '3 row-skipped'],
    ['Summe,2 Spiele,3,1', '3 row-skipped'],
    ['Stand:,14.03.2024,,', '3 row-skipped'],
    ['Exported by Anna, 2024-03-01', '3 row-skipped'],
    ['A,spielfrei,3,0', '3 row-skipped'],
    ['TBD,TBD,,', '3 row-skipped'],
    ['Total Chaos,,3,1', '3 name-missing'],
    ['A,C,w/o,w/o', '3 walkover-without-score'],
  ])('the row %s is no fixture', async (row, remark) => {
    expect(await outcome(`Home,Away,Home goals,Away goals\nA,B,3,1\n${row}`)).toEqual(['A|B|3:1', remark]);
  });

  test.each([
    ['A,B,19:30,3:1\nC,D,20:15,1:1', ['A|B|3:1', 'C|D|1:1']],
    ['Heim;Gast;Ergebnis\nA;B;3:1\nHEIM;GAST;\nC;D;ausgefallen', ['A|B|3:1', 'C|D|']],
    ['Heim;Gast;Heim;Gast\n11;12;3;1', ['11|12|3:1']],
    ['Heim;Gast;Ergebnis;Tore\nA;B;23:9;57:40', ['A|B|23:9', '1 score-ambiguous']],
    ['A;B;3:1\nHeim;Gast;Ergebnis\nC;D;2:0', ['C|D|2:0', '1 skipped-results']],
  ])('%j', async (text, expected) => expect(await outcome(text)).toEqual(expected));

  test.each([
    ['Heim;Gast;Ergebnis;;Heim;Gast;Ergebnis\nA;B;1:0;;C;D;2:2', 'column-repeated'],
    ['Heim;Gast;Tore Heim;Tore Gast;Tore Heim;Tore Gast\nA;B;1;0;2;2', 'column-repeated'],
    ['A,B,1:0,3:1\nC,D,0:0,1:1', 'no-results'],
  ])('a second score in a row is refused: %j', (text, code) =>
    expect(readOrRefuse(utf8(text), { content: 'results' })).rejects.toMatchObject({ code }),
  );
});
