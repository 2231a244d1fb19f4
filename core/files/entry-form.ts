import { nameKey, type Person, tidyName } from '../club/people/player.ts';
import { passKey } from '../club/people/private-details.ts';
import { type Phrase, phrase } from '../text/phrase.ts';
import type { Offered } from './competition-names.ts';
import { isFormHeading, isHeadingOf, NOTHING, paymentIn } from './form-cells.ts';
import { type ChoiceColumn, choiceColumns, mostOf, type UnreadColumn } from './form-choices.ts';
import { type ListedRow, type ReadList, readList, textOfRows } from './name-list.ts';
import { columnLabel } from './sets.ts';

/** Reads a list as an entry form: besides each person's details, who has paid and who plays in which competition. */

interface FormEntry {
  readonly person: Person;
  readonly competitions: number[];
  /** True for all that these competitions cost, or else the amount. */
  readonly paid: boolean | number;
}

/**
 * Something that could mean several competitions or none: a `column` of ticks, a `choice` in a cell, the main
 * competition if the list is `silent` about it, or the people who have chosen `nothing`.
 */
export interface FormQuestion {
  readonly key: string;
  readonly about: 'column' | 'choice' | 'silent' | 'nothing';
  readonly text: string;
  readonly options: readonly Offered[];
}

/** By a question's key, the competition that is meant, or null for none. */
export type FormAnswers = Readonly<Record<string, number | null | undefined>>;

export interface FormTarget {
  /** The main competition is the first. Those for pairs or teams cannot be entered by a row for one person. */
  readonly offered: readonly Offered[];
  /** Where those go for whom the list has no column of competitions. */
  readonly open: number;
}

export interface EntryForm {
  /** Each person once. */
  readonly entries: readonly FormEntry[];
  /** Those that are answered too. */
  readonly questions: readonly FormQuestion[];
  readonly problems: readonly Phrase[];
  readonly notices: readonly Phrase[];
  /** The columns that are read besides the people's own details. One counts as read while a question about it is open. */
  readonly columns: readonly { readonly at: number; readonly role: 'paid' | 'competitions' }[];
}

interface FormRow extends FormEntry {
  readonly row: number;
}

const MOST_COLUMNS = 100;
const MOST_NAMED = 12;

export const someNames = (names: readonly string[]): string =>
  names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ` (+${names.length - MOST_NAMED})` : '');

const someOf = (rows: readonly FormRow[]): string => someNames(rows.map(({ person }) => person.name));

/** Undefined for a name that was typed below the cells. */
const cellsOf = ({ rows }: ReadList, { row }: ListedRow): string[] | undefined =>
  rows[row - 1]?.length === 1 ? undefined : rows[row - 1]?.map(tidyName);

function spareColumns(list: ReadList): UnreadColumn[] {
  const { header, layout, listed } = list;
  const read = [...layout.parts, ...Object.values(layout.details)];
  const rows = listed.map((line) => cellsOf(list, line)).filter((cells) => cells !== undefined);
  const width = Math.min(
    MOST_COLUMNS,
    rows.reduce((most, { length }) => Math.max(most, length), 0),
  );
  return [...Array(width).keys()].flatMap((at) => {
    const filled = rows.map((cells) => cells[at] ?? '').filter((cell) => !NOTHING.test(cell));
    return read.includes(at) ? [] : { at, label: columnLabel(header, at), filled };
  });
}

/** Under "Fee" an amount is what is due, so only words such as "paid" count there. */
function paidColumn(spare: readonly UnreadColumn[]): UnreadColumn | undefined {
  const holdsWords = (column: UnreadColumn): boolean =>
    mostOf(column, (cell) => !/\d/.test(cell) && paymentIn(cell, '') !== undefined);
  const headed = spare.filter(({ label }) => isHeadingOf('paid', label));
  return headed.find(holdsWords) ?? headed[0] ?? spare.find((one) => isHeadingOf('fee', one.label) && holdsWords(one));
}

function rowOf(
  { row, person }: ListedRow,
  cells: readonly string[],
  [payments, choices]: readonly [UnreadColumn | undefined, readonly ChoiceColumn[]],
  { offered }: FormTarget,
  problems: Phrase[],
): FormRow {
  const shown = (at: number): string => (cells[at] ?? '').slice(0, 40);
  const paid = payments ? paymentIn(cells[payments.at] ?? '', payments.label) : false;
  if (payments && paid === undefined)
    problems.push(phrase('competitions:form.paidUnreadable', { row, name: person.name, text: shown(payments.at) }));
  const competitions = choices.flatMap(({ at, label, named, chosenBy }) => {
    const chosen = chosenBy(cells[at] ?? '');
    // The column of a competition for pairs often holds the partner's name.
    if (chosen || offered.some(({ id, isForPersons }) => !isForPersons && named.includes(id))) return chosen ?? named;
    problems.push(phrase('competitions:form.tickUnreadable', { row, column: label, text: shown(at) }));
    return [];
  });
  return { row, person, competitions, paid: paid ?? false };
}

/** Whoever has sent the form twice is in the competitions of both rows. Of his other details, the later row's count. */
function united(first: FormRow, later: FormRow): FormRow {
  const said = Object.entries(later.person).filter(([, value]) => value !== undefined && value !== null);
  const { name, categories } = first.person;
  const all = categories && [...new Set([...categories, ...(later.person.categories ?? [])])];
  return {
    row: first.row,
    person: { ...first.person, ...Object.fromEntries(said), name, ...(all && { categories: all }) },
    competitions: [...first.competitions, ...later.competitions],
    paid: first.paid === true || later.paid === true || Math.max(Number(first.paid), Number(later.paid)) || false,
  };
}

/** Two rows with one name are one person, unless they name different clubs. */
function eachOnce(rows: readonly FormRow[], problems: Phrase[], notices: Phrase[]): FormRow[] {
  const people: FormRow[] = [];
  const byName = new Map<string, number[]>();
  const repeated: FormRow[] = [];
  const passOf = ({ person }: FormRow): string => passKey(person.passNumber ?? '');
  const differ = (one: unknown, other: unknown): boolean => Boolean(one && other && one !== other);
  for (const row of rows) {
    const { name, club, birthYear } = row.person;
    const namesakes = byName.get(nameKey(name)) ?? [];
    const same = namesakes.filter((at) => !differ(nameKey(people[at]?.person.club ?? ''), nameKey(club ?? '')));
    const [at = -1] = same;
    const first = people[at];
    if (!first) byName.set(nameKey(name), [...namesakes, people.push(row) - 1]);
    else if (same.length > 1 || differ(passOf(first), passOf(row)) || differ(first.person.birthYear, birthYear))
      problems.push(phrase('competitions:form.twoPeople', { first: first.row, row: row.row, name }));
    else {
      people[at] = united(first, row);
      if (!repeated.some((one) => one.row === first.row)) repeated.push(first);
    }
  }
  for (const [first, second] of Map.groupBy(people.filter(passOf), passOf).values())
    if (first && second)
      problems.push(
        phrase('competitions:form.samePass', { first: first.row, row: second.row, names: someOf([first, second]) }),
      );
  if (repeated.length > 0) notices.push(phrase('competitions:form.repeated', { names: someOf(repeated) }));
  return people;
}

export function readEntryForm(text: string, target: FormTarget, answers: FormAnswers = {}): EntryForm {
  const [list, { offered, open }] = [readList(text), target];
  const [problems, notices, questions]: [Phrase[], Phrase[], Map<string, FormQuestion>] = [[], [], new Map()];
  const ask = (about: FormQuestion['about'], subject: string, options: readonly Offered[]): number[] => {
    const key = `${about} ${nameKey(subject)}`;
    if (!questions.has(key)) questions.set(key, { key, about, text: subject, options });
    return options.map(({ id }) => id).filter((id) => id === answers[key]);
  };
  const isAsking = (): boolean => [...questions.keys()].some((key) => answers[key] === undefined);

  const top = list.rows.find((cells) => cells.length > 1) ?? [];
  if (
    list.layout.headerAt < 0 &&
    top.some((cell) => isFormHeading(cell) || (cell.endsWith('?') && isHeadingOf('competitions', cell)))
  )
    return { entries: [], questions: [], problems: [phrase('competitions:form.noNames')], notices, columns: [] };
  const spare = spareColumns(list);
  const payments = paidColumn(spare);
  const choices =
    offered.length > 1
      ? choiceColumns(
          spare.filter((column) => column !== payments),
          offered,
          ask,
        )
      : [];
  const forPersons = offered.filter(({ isForPersons }) => isForPersons);
  const [main] = offered;
  const isSilent = choices.length > 0 && !isAsking() && !choices.some(({ named }) => named.includes(main?.id ?? 0));
  const forAll = isSilent && main?.isForPersons ? ask('silent', main.name, [main]) : [];

  const rows = list.listed.flatMap((line): FormRow | [] => {
    const cells = cellsOf(list, line);
    if (line.name === '') {
      if (list.layout.headerAt >= 0) notices.push(phrase('competitions:form.nameless', { row: line.row }));
      return [];
    }
    const read = rowOf(line, cells ?? [], [payments, choices], target, problems);
    return { ...read, competitions: cells && choices.length > 0 ? [...forAll, ...read.competitions] : [open] };
  });
  const people = eachOnce(rows, problems, notices);
  const idle = people.filter(({ competitions }) => competitions.length === 0);
  const forIdle =
    idle.length > 0 && !isAsking() && problems.length === 0 ? ask('nothing', someOf(idle), forPersons) : [];
  for (const { id, name, isForPersons } of offered) {
    const wanting = isForPersons ? [] : people.filter(({ competitions }) => competitions.includes(id));
    if (wanting.length > 0) notices.push(phrase('competitions:form.notForPersons', { name, names: someOf(wanting) }));
  }
  const isOpen = ({ label }: UnreadColumn): boolean =>
    [...questions.values()].some(
      ({ key, about, text }) => about === 'column' && text === label && answers[key] === undefined,
    );
  return {
    entries: people.flatMap(({ person, competitions: chosen, paid }) => {
      const competitions = forPersons
        .map(({ id }) => id)
        .filter((id) => (chosen.length > 0 ? chosen : forIdle).includes(id));
      return competitions.length > 0 ? { person, competitions, paid } : [];
    }),
    questions: [...questions.values()],
    problems,
    notices,
    columns: [
      ...(payments ? [{ at: payments.at, role: 'paid' } as const] : []),
      ...[...choices, ...spare.filter(isOpen)].map(({ at }) => ({ at, role: 'competitions' }) as const),
    ],
  };
}

/** The list without the columns that are neither read nor asked about, such as e-mail and address. */
export function withoutUnread(text: string, target: FormTarget): string {
  const [list, { columns }] = [readList(text), readEntryForm(text, target)];
  const isUsed = ({ at }: UnreadColumn): boolean => columns.some((column) => column.at === at);
  const unread = spareColumns(list).flatMap((column) => (isUsed(column) ? [] : column.at));
  if (unread.length === 0) return text;
  return textOfRows(
    list.rows.map((cells) => (cells.length > 1 ? cells.filter((_, at) => !unread.includes(at)) : cells)),
  );
}
