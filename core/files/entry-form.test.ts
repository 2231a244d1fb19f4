import { describe, expect, test } from 'vitest';
import { inEnglish } from '../text/translate.ts';
import { readEntryForm, withoutUnread } from './entry-form.ts';
import { birthYearIn, passNumberIn, paymentIn } from './form-cells.ts';
import { withNames } from './name-list.ts';

const offered = [
  { id: 1, name: 'DM 2030 Einzel', category: null, isForPersons: true },
  { id: 2, name: 'DM 2030 Junioren', category: 'U18', isForPersons: true },
  { id: 3, name: 'DM 2030 Damen', category: null, isForPersons: true },
  { id: 4, name: 'DM 2030 Damen-Doppel', category: null, isForPersons: false },
];
const target = { offered: offered.slice(0, 3), open: 1 };
const read = (lines, answers, within = target) => readEntryForm(lines.join('\n'), within, answers);
const choices = ({ entries }) => entries.map(({ person, competitions }) => `${person.name} ${competitions.join('')}`);
const asked = ({ questions }) =>
  questions.map(({ about, text, options }) => [about, text, options.map(({ id }) => id)]);

const GERMAN = [
  'Zeitstempel\tE-Mail-Adresse\tVor- und Nachname\tVerein\tAnschrift\tGeburtsdatum (TT.MM.JJJJ)\tSpielerpass-Nr.\tAn welchen Wettbewerben nimmst du teil?\tStartgeld bezahlt?',
  '02.01.2030 18:04:11\tida@example.org\tIda Roth\tTKC Ulm\t"Hauptstr. 5\n89073 Ulm"\t14.03.2013\t00417\tEinzel (10,00 €), Junioren (bis 18, 5 €), Damen\tja',
  '02.01.2030 19:00:00\tkai@example.org\tKai Berg\tSV Kiel\t\t1.12.71\tbeantragt\tEinzel (10,00 €)\toffen',
];

test('a German form with one column of competitions gives nothing but what is needed', () => {
  expect(read(GERMAN)).toMatchObject({ questions: [], problems: [], notices: [] });
  expect(read(GERMAN).entries).toEqual([
    {
      person: { name: 'Ida Roth', club: 'TKC Ulm', passNumber: '00417', birthYear: 2013 },
      competitions: [1, 2, 3],
      paid: true,
    },
    { person: { name: 'Kai Berg', club: 'SV Kiel', birthYear: 1971 }, competitions: [1], paid: false },
  ]);
});

test('the draft of a form keeps what is read, and no address', () => {
  const draft = withoutUnread(GERMAN.join('\n'), target);
  expect(draft).not.toMatch(/example|Hauptstr/);
  expect(read([draft]).entries).toEqual(read(GERMAN).entries);
});

test('correcting a name keeps the choices and the payment of its row', () => {
  const respelt = withNames(GERMAN.join('\n'), ['Ida Rot', 'Kai Berg'], 'en');
  const mended = read([withNames(respelt, ['Ida Rot', 'Kai Berg', 'Lea Neu'], 'en')]);
  expect(choices(mended)).toEqual(['Ida Rot 123', 'Kai Berg 1', 'Lea Neu 1']);
  expect(mended.entries[0].paid).toBe(true);
});

test.each([
  ['ticks', ['Name;Einzel;U18;Damen', 'Ida;x;JA;', 'Kai;Yes, please;nein;-']],
  ['a grid of boxes', ['Name,Events [Einzel],Events [Junioren]', 'Ida,TRUE,TRUE', 'Kai,TRUE,FALSE']],
  ['names in place of ticks', ['Name\tEinzel\tJunioren', 'Ida\tEinzel\tJunioren', 'Kai\tEinzel\t']],
  ['a list with a closing semicolon', ['Name\tAuswahl', 'Ida\tEinzel;Junioren;', 'Kai\tDM 2030 Einzel;']],
  ['a list in words', ['Your name\tCompetitions', 'Ida\tEinzel und Junioren', 'Kai\teinzel']],
  ['a row for each competition', ['Name;Konkurrenz', 'Ida;Einzel', 'Kai;Einzel', 'IDA;Junioren']],
])('competitions are read from %s', (_, lines) => {
  expect(choices(read(lines))).toEqual(['Ida 12', 'Kai 1']);
  expect(read(lines)).toMatchObject({ questions: [], problems: [] });
});

describe('what could mean several competitions or none is asked', () => {
  test('a column', () => {
    const lines = ['Name;Einzel;Jugend;Datenschutz', 'Ida;x;x;ja', 'Kai;x;;ja'];
    const [{ key }] = read(lines).questions;
    expect(asked(read(lines))).toEqual([['column', 'Jugend', [1, 2, 3]]]);
    expect(choices(read(lines, { [key]: 2 }))).toEqual(['Ida 12', 'Kai 1']);
    expect(choices(read(lines, { [key]: null }))).toEqual(['Ida 1', 'Kai 1']);
    const columnsRead = (answers) => read(lines, answers).columns.map(({ at }) => at);
    expect([columnsRead({}), columnsRead({ [key]: null })]).toEqual([[1, 2], [1]]);
  });

  test('a choice that fits two', () => {
    const form = read(['Name;Wettbewerbe', 'Ida;Einzel, Damen'], {}, { offered, open: 1 });
    expect(asked(form)).toEqual([['choice', 'Damen', [3, 4]]]);
  });

  test('a main competition that the form does not mention', () => {
    const lines = ['Name;Junioren', 'Ida;x', 'Kai;'];
    const [{ key }] = read(lines).questions;
    expect(choices(read(lines, { [key]: 1 }))).toEqual(['Ida 12', 'Kai 1']);
    expect(asked(read(lines, { [key]: null })).at(-1)).toEqual(['nothing', 'Kai', [1, 2, 3]]);
  });
});

test.each([
  [['Name;Einzel;Junioren', 'Ida;x;vielleicht'], /^Row 2: “vielleicht” under “Junioren”/],
  [['Wer bist du?;Verein;Jahrgang', 'Ida;Ulm;2013'], /^No heading says where the names are/],
  [['Name;Paid', 'Ida;half'], /^Row 2: “half” does not say whether Ida has paid/],
  [['Name;Born', 'Jo Roth;1970', 'Jo Roth;2012'], /^Rows 2 and 3 both name Jo Roth/],
  [['Name;Pass', 'Jo Roth;017', 'Jo Rot;17'], /^Rows 2 and 3 have the same pass number/],
])('%j is a problem', (lines, sentence) => {
  expect(inEnglish(read(lines).problems[0])).toMatch(sentence);
});

test('a row for one person enters no competition for pairs', () => {
  const form = read(['Name;Einzel;Doppel', 'Ida;x;Lea Neu', 'Kai;x;'], {}, { offered, open: 1 });
  expect(choices(form)).toEqual(['Ida 1', 'Kai 1']);
  expect(inEnglish(form.notices[0])).toMatch(/takes pairs or teams.*Ida\.$/);
});

test('an amount under “Fee” is what is due, and not what is paid', () => {
  expect(read(['Name;Startgeld', 'Ida;15,00']).entries[0].paid).toBe(false);
  expect(read(['Name;Startgeld', 'Ida;bezahlt']).entries[0].paid).toBe(true);
});

test.each([
  ['1984', 1984],
  ['1.984', 1984],
  ['3/14/1984', 1984],
  ['1984-03-14 00:00:00', 1984],
  ['14. März 84', 1984],
  ['09', 2009],
  ['30755', 1984],
  ['-', null],
  ['14.03.2030', undefined],
  ['84-03-14', undefined],
  ['14.03.', undefined],
  ['1983/1984', undefined],
])('the year of birth in “%s” is %s', (cell, year) => expect(birthYearIn(cell, 2030)).toBe(year));

test.each([
  ["'007", '007'],
  ['="007"', '007'],
  ['417.0', '417'],
  ['SW-0417', 'SW-0417'],
  ['000', null],
  ['1.23E+11', undefined],
  ['#REF!', undefined],
])('the pass number in “%s” is %s', (cell, number) => expect(passNumberIn(cell)).toBe(number));

test.each([
  ['12,50 €', 12.5],
  ['0,00', false],
  ['02.01.2030', true],
  ['bar', true],
  ['noch nicht', false],
])('“%s” under “Bezahlt” is %s', (cell, paid) => expect(paymentIn(cell, 'Bezahlt')).toBe(paid));
