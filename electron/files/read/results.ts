import { type DateOrder, LIMITS } from '../../../core/files/reading.ts';
import { type BySide, bySide } from '../../../core/vocabulary.ts';
import { ambiguousDate, type DateReadings, dateReadings, lacksYear, orderShownBy, unreadableDate } from './dates.ts';
import { type Grid, isBlank, type Row, tooManyRows } from './grid.ts';
import type { Layout } from './layout.ts';
import { NameBook, type Spellings } from './names.ts';
import { type Cause, excerpt, type Findings, type Place } from './remarks.ts';
import { cellOf, insistOnWidth, looksLikeResult, readRow, roundNumber } from './result-row.ts';
import { columnNotices, insistOnColumns } from './results-columns.ts';
import { meansNotPlayed } from './score.ts';

/** A fixture as a file lists it. Each player is spelt one way throughout. */
export interface ReadFixture extends BySide<string> {
  readonly place: Place;
  readonly goals: BySide<number> | null;
  readonly round?: number;
  readonly date?: string;
}

export interface ResultsTask {
  /** `unused` leaves the dates unread, for a table that they cannot change. */
  readonly dates: DateOrder | 'unused' | undefined;
  readonly findings: Findings;
  /** Awaited between batches of rows, so that a long file does not hold up the other calls. */
  pause(done: number, total: number): Promise<void>;
}

interface Draft {
  readonly place: Place;
  readonly players: BySide<Spellings>;
  readonly goals: BySide<number> | null;
  readonly round: string;
  readonly date: string;
}

type Source = { readonly grid: Grid; readonly layout: Layout };

const ROWS_A_BATCH = 10_000;

const ABOVE_HEADER: Cause = {
  code: 'row-skipped',
  en: 'it looks like a result, but stands above the header and is left out',
  de: 'Sie sieht nach einem Ergebnis aus, steht aber über der Kopfzeile und wird ausgelassen',
};

/** The header again, on a later page: perhaps in other letters, or without some of its headings. */
const repeatsHeader = (row: Row, header: Row): boolean =>
  header.every((heading, column) => !row[column] || row[column].toLowerCase() === heading.toLowerCase()) &&
  header.some((_, column) => row[column]);

async function draftsOf(
  { grid, layout }: Source,
  worksheet: string | null,
  book: NameBook,
  task: ResultsTask,
): Promise<Draft[]> {
  const { rows } = grid;
  const { columns, headerAt } = layout;
  const header = rows[headerAt];
  insistOnColumns(rows, layout, { row: headerAt + 1, worksheet });
  for (const cause of columnNotices(rows, layout)) task.findings.notice({ row: headerAt + 1, worksheet }, cause);
  const drafts: Draft[] = [];
  // A round is often written only once, in a heading or a merged cell.
  let round = '';
  for (const [at, row] of rows.entries()) {
    if (at % ROWS_A_BATCH === ROWS_A_BATCH - 1) await task.pause(at, rows.length);
    if (isBlank(row) || (header && repeatsHeader(row, header))) continue;
    const place = { row: at + 1, worksheet };
    if (at < headerAt) {
      if (looksLikeResult(row, columns)) task.findings.notice(place, ABOVE_HEADER);
      round = row.find((cell) => /\p{L}/u.test(cell) && roundNumber(cell)) ?? round;
      continue;
    }
    task.findings.attempt(place, () => {
      if (header) insistOnWidth(row, header.length);
      const reading = readRow(row, columns, book);
      round = reading.kind === 'round-heading' ? reading.label : cellOf(row, columns, 'round') || round;
      if (reading.kind === 'fixture') drafts.push({ ...reading, place, round, date: cellOf(row, columns, 'date') });
      if (reading.kind !== 'other') return;
      task.findings.notice(place, {
        code: 'row-skipped',
        en: `“${excerpt(reading.text)}” is not a fixture, and is left out`,
        de: `„${excerpt(reading.text)}“ ist keine Partie und wird ausgelassen`,
      });
    });
  }
  return drafts;
}

/** A round with a name, such as "Semi-final", is numbered after the others, in the order of the file. */
function roundsOf(drafts: readonly Draft[], findings: Findings): Map<string, number | undefined> {
  const rounds = new Map([...new Set(drafts.map(({ round }) => round))].map((label) => [label, roundNumber(label)]));
  let last = [...rounds.values()].reduce<number>((highest, number = 0) => Math.max(highest, number), 0);
  for (const { round, place } of drafts) {
    if (rounds.get(round) !== undefined || meansNotPlayed(round)) continue;
    rounds.set(round, ++last);
    findings.notice(place, {
      code: 'round-named',
      en: `the round “${excerpt(round)}” is not a number, and becomes round ${last}`,
      de: `Die Runde „${excerpt(round)}“ ist keine Zahl und wird zu Runde ${last}`,
    });
  }
  return rounds;
}

function dayOf(cell: string, date: DateReadings, order: DateOrder | undefined): string {
  if (order === undefined && date['day-first'] !== date['month-first']) throw ambiguousDate(cell, date);
  const day = date[order ?? 'day-first'];
  if (day === null) throw unreadableDate(cell);
  return day;
}

/** Each distinct spelling is read, and reported, once. */
function daysOf(drafts: readonly Draft[], { dates, findings }: ResultsTask): Map<string, string> {
  const days = new Map<string, string>();
  if (dates === 'unused') return days;
  const firstPlaces = new Map<string, Place>();
  for (const { date, place } of drafts) if (!firstPlaces.has(date)) firstPlaces.set(date, place);
  const cells = [...firstPlaces].map(([cell, place]) => ({ cell, place, date: dateReadings(cell) }));
  const order = dates ?? orderShownBy(cells.map(({ date }) => date));
  const yearless = new Set(cells.filter(({ cell, date }) => date && !date['day-first'] && lacksYear(cell)));
  for (const entry of cells) {
    const { cell, place, date } = entry;
    if (date && !yearless.has(entry)) findings.attempt(place, () => days.set(cell, dayOf(cell, date, order)));
  }
  const [first] = yearless;
  if (first) {
    findings.notice(first.place, {
      code: 'date-without-year',
      en: `“${excerpt(first.cell)}” has no year, and such dates are left out`,
      de: `„${excerpt(first.cell)}“ hat kein Jahr; solche Daten werden ausgelassen`,
    });
  }
  return days;
}

/** Two people can play twice with one score, but in one round, on one day or in adjacent rows it is more often a row pasted twice. */
function noteRepeats(drafts: readonly Draft[], names: ReadonlyMap<Spellings, string>, findings: Findings): void {
  const firstRows = new Map<string, number>();
  for (const { players, goals, round, date, place } of drafts) {
    const [home, away] = [names.get(players.home), names.get(players.away)];
    const key = `${home}\n${away}\n${goals?.home}\n${goals?.away}\n${round}\n${date}`;
    const first = firstRows.get(key);
    const isApart = round === '' && date === '' && first !== place.row - 1;
    if (first === undefined || isApart) firstRows.set(key, place.row);
    else {
      findings.notice(place, {
        code: 'row-repeated',
        en: `it is the same as row ${first}, and both count; delete one if they are one match`,
        de: `Sie gleicht Zeile ${first}, und beide zählen; lösche eine, wenn es dasselbe Spiel ist`,
      });
    }
  }
}

export async function readResults(
  sources: readonly Source[],
  task: ResultsTask,
): Promise<{ fixtures: ReadFixture[]; names: string[] }> {
  const book = new NameBook();
  const perSheet: Draft[][] = [];
  for (const source of sources) {
    perSheet.push(await draftsOf(source, sources.length > 1 ? source.grid.worksheet : null, book, task));
  }
  const drafts = perSheet.flat();
  if (drafts.length > LIMITS.rows) throw tooManyRows();
  const names = new Map(book.players.map((player) => [player, player.name]));
  const [rounds, days] = [roundsOf(drafts, task.findings), daysOf(drafts, task)];
  const fixtures = drafts.map(({ place, players, goals, round, date }): ReadFixture => {
    const { home, away } = bySide((side) => names.get(players[side]) ?? '');
    return { place, home, away, goals, round: rounds.get(round), date: days.get(date) };
  });
  noteRepeats(drafts, names, task.findings);
  return { fixtures, names: [...names.values()] };
}
