import { nameKey, type Person } from '../../../core/club/people/player.ts';
import { DETAIL_ROLES, ROLES_IN } from '../../../core/files/headings.ts';
import { headingsAmong, isNoName } from '../../../core/files/list-headings.ts';
import { listLayout } from '../../../core/files/list-layout.ts';
import { listedPeople } from '../../../core/files/name-list.ts';
import { LIMITS } from '../../../core/files/reading.ts';
import { sortsPeople } from '../../../core/files/sets.ts';
import { refusal } from '../../../core/refusal.ts';
import { joined, phrase } from '../../../core/text/phrase.ts';
import { spareColumns, withChosenSets } from './chosen-sets.ts';
import type { WorksheetTask } from './drafts.ts';
import type { Findings } from './findings.ts';
import { type Grid, isVerbatim } from './grid.ts';
import type { ColumnLayout } from './layout.ts';
import { checkedSpelling, NameBook, type Spellings } from './names.ts';
import { CellFault, excerpt, type Place } from './remarks.ts';

/** A score, a run of separators or a piece of JSON shows that a list without a header is not a list of names. */
const RESULT_IN_NAME = /\s\d+\s*:\s*\d+|(?:[,;]\s*\d+){2}|": ?["\d[{]/;

/** Where the names are, and what the columns beside them seem to be. */
export function playersLayout({ rows }: Grid): ColumnLayout {
  const { headerAt, parts, details, isGuess } = listLayout(rows);
  const [first = 0, second] = parts;
  const name = second === undefined ? { name: first } : { firstName: first, lastName: second };
  const basis = headerAt >= 0 ? 'header' : isGuess ? 'unknown' : 'cells';
  return { headerAt, basis, columns: { ...name, ...details } };
}

export interface ReadPerson extends Person {
  readonly place: Place;
}

function noteColumns({ columns, basis }: ColumnLayout, findings: Findings): void {
  const stored = DETAIL_ROLES.filter((role) => role !== 'rating' && columns[role] !== undefined);
  const roles = joined(
    (['name', ...stored] as const).map((role) => phrase(`imports:roles.${role}`)),
    ', ',
  );
  if (basis === 'cells' && stored.length > 0) findings.notice(null, 'columns-guessed', { roles });
  if (columns.rating !== undefined && columns.ranking === undefined) findings.notice(null, 'rating-unread');
}

/** Returns each person once. Two rows with the same name are two people only if the later one names another club. */
export function readPlayerList(
  sources: readonly Pick<WorksheetTask, 'grid' | 'layout' | 'worksheet'>[],
  findings: Findings,
): { people: ReadPerson[]; headings: Set<string> } {
  const book = new NameBook();
  type Entry = { spellings: Spellings; person: ReadPerson };
  const entries: Entry[] = [];
  const byName = new Map<Spellings, Map<string, Entry>>();
  const enter = (spellings: Spellings, person: ReadPerson): void => {
    const byClub = byName.get(spellings) ?? new Map<string, Entry>();
    const first = person.club ? byClub.get(nameKey(person.club)) : byClub.values().next().value;
    if (!first) {
      const entry = { spellings, person };
      byName.set(spellings, byClub.set(nameKey(person.club ?? ''), entry));
      if (entries.push(entry) > LIMITS.players) throw refusal('too-many-players', { most: LIMITS.players });
      findings.account(person.place, 'name');
      return;
    }
    const { categories = [], guest = person.guest, place } = first.person;
    const ranking = first.person.ranking ?? person.ranking;
    // An entry list may have a row for each category that someone plays in.
    const all = [...new Set([...categories, ...(person.categories ?? [])])];
    const { passNumber = person.passNumber, birthYear = person.birthYear } = first.person;
    const details = { ...(passNumber && { passNumber }), ...(birthYear && { birthYear }) };
    first.person = {
      ...first.person,
      ...details,
      categories: person.categories ? all : first.person.categories,
      ranking,
      guest,
    };
    findings.notice(person.place, 'name-repeated', { text: excerpt(person.name), first: place.row });
  };
  const lists = sources.map(({ grid, layout, worksheet }) => {
    const { headerAt, columns } = layout;
    const parts = [columns.firstName, columns.name, columns.lastName].filter((column) => column !== undefined);
    const header = grid.rows[headerAt]?.join();
    for (const [at, row] of grid.rows.entries())
      if (row.join() === header) findings.account({ row: at + 1, worksheet }, 'heading');
    noteColumns(layout, findings);
    const listed = listedPeople(grid.rows, { headerAt, parts, details: columns });
    return listed.map((line) => ({ ...line, grid, place: { row: line.row, worksheet } }));
  });
  const headless = new Set(sources.flatMap(({ grid, layout }) => (layout.headerAt < 0 ? grid : [])));
  const spare = spareColumns(
    sources,
    ({ layout }, column) => !ROLES_IN.players.some((role) => layout.columns[role] === column),
  );
  const named = lists.map((lines) => lines.filter(({ name }) => name !== ''));
  for (const { name, place } of lists.flat()) if (name === '') findings.notice(place, 'row-skipped/nameless');
  const { chosen } = withChosenSets<(typeof named)[number][number]>(
    named.flat(),
    spare,
    ({ label }, sets) => sortsPeople(label, sets),
    findings,
  );
  for (const { place, grid, person, fault } of chosen) {
    const { name, club, categories = [] } = person;
    const [text, isName] = [excerpt(name), isVerbatim(grid, name)];
    findings.attempt(place, () => {
      if (!isName && isNoName(name)) return findings.notice(place, 'row-skipped/no-name', { text });
      if (headless.has(grid) && RESULT_IN_NAME.test(name)) throw new CellFault('not-a-name', name);
      if (fault) throw new CellFault(fault.key, fault.text, { name: text });
      for (const other of [club ?? '', ...categories]) checkedSpelling(other, isVerbatim(grid, other));
      enter(book.enter(name, isName), { ...person, place });
    });
  }
  return {
    people: entries.map(({ spellings, person }) => ({ ...person, name: spellings.name })),
    headings: new Set(named.flatMap((lines) => [...headingsAmong(lines)])),
  };
}
