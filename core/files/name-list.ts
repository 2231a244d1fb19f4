import { nameKey, type Person, tidyName } from '../club/people/player.ts';
import type { Language } from '../language.ts';
import { translate } from '../text/translate.ts';
import { DETAIL_ROLES } from './headings.ts';
import { detailReader, type ListedPerson } from './list-details.ts';
import type { ListLine } from './list-headings.ts';
import { type ListLayout, listLayout } from './list-layout.ts';
import { isFilled, linesOf, listRows, namesOnLine, type Rows } from './list-rows.ts';

/** The one reader of a list of names, whether it is typed into a form, pasted or imported. */

const BULLET = /^(?:[-*–]\s+|[•·▪●]\s*)/;
/** "1. ", "1.", "2) ", "(2) ", "#2 ", "3: " and "4 - "; the second group is empty for a bare "2 ". */
const NUMBER = /^[#(]?(\d{1,4})(?:(\s*[.):–-]+)(?:\s+|(?=\p{L}))|\s+)(?=\S)/u;
const CLUB_NAME = /^\d\. ?\p{Lu}{2,4}\b/u;

/** Removes bullets, and numbers in a list that counts up or where most lines have one. Other numbers stay, as in "1. FC Nord". */
function withoutMarks(names: readonly string[]): string[] {
  const marks = names.map((name) => NUMBER.exec(name));
  const numberAt = (at: number): number => Number(marks[at]?.[1]);
  const countsOn = (at: number): boolean =>
    numberAt(at) - numberAt(at - 1) === 1 || numberAt(at + 1) - numberAt(at) === 1;
  const isMarkedList =
    names.some((_, at) => marks[at]?.[2] && countsOn(at)) ||
    names.filter((name, at) => marks[at]?.[2] || BULLET.test(name)).length * 2 > names.length;
  const plain = names.map((name, at) => {
    const isMark = countsOn(at) || (isMarkedList && marks[at]?.[2] && !CLUB_NAME.test(name));
    return name.replace(isMark ? NUMBER : BULLET, '');
  });
  // In "1. Mannschaft", "2. Mannschaft" the numbers are what tells the names apart.
  return names.length > 1 && new Set(plain).size === 1 ? [...names] : plain;
}

export type ListedRow = ListedPerson & ListLine;

/** Every filled row below the header. The name is empty where a row has none. */
export function listedPeople(rows: Rows, { headerAt, parts, details }: Omit<ListLayout, 'isGuess'>): ListedRow[] {
  const header = rows[headerAt] ?? [];
  const listed = [...rows.entries()].filter(
    ([at, cells]) => at > headerAt && isFilled(cells) && cells.join() !== header.join(),
  );
  const typed = listed.map(([, cells]) => tidyName(parts.map((column) => cells[column] ?? '').join(' ')));
  // A real table numbers its rows in a column of their own.
  const names = header.length > 2 ? typed : withoutMarks(typed);
  const read = detailReader(
    listed.map(([, cells]) => cells),
    details,
  );
  const hasDetails = DETAIL_ROLES.some((role) => details[role] !== undefined);
  return listed.map(([at, cells], index) => ({
    row: at + 1,
    name: names[index] ?? '',
    isMarked: names[index] !== typed[index],
    hasCells: cells.filter(Boolean).length > 1,
    ...read(names[index] ?? '', cells),
    // "Müller, Jörg" between commas would make a club of "Jörg".
    ...(hasDetails &&
      headerAt >= 0 &&
      cells.slice(header.length).some(Boolean) && { fault: { key: 'too-many-cells', text: '' } }),
  }));
}

export interface ReadList {
  readonly rows: Rows;
  readonly layout: ListLayout;
  readonly header: readonly string[];
  readonly listed: readonly ListedRow[];
}

/** Reads typed or pasted text. A line without columns is just a name, whichever column holds the other names. */
export function readList(text: string): ReadList {
  const rows = listRows(text);
  const layout = listLayout(rows);
  const aligned = rows.map((cells, at) =>
    cells.length === 1 && at > layout.headerAt ? [...Array<string>(layout.parts[0] ?? 0).fill(''), ...cells] : cells,
  );
  const listed = listedPeople(aligned, layout).map((line) =>
    rows[line.row - 1]?.length === 1 ? { ...line, person: { name: line.name } } : line,
  );
  return { rows, layout, header: rows[layout.headerAt] ?? [], listed };
}

export const readPeople = (text: string): Person[] =>
  readList(text).listed.flatMap(({ person }) => (person.name ? person : []));

export const readNames = (text: string): string[] => readPeople(text).map(({ name }) => name);

/** Rows as text that `readList` reads the same way. */
export const textOfRows = (rows: Rows): string =>
  rows
    .map((cells) => (cells.some(Boolean) ? cells : []))
    .map((cells) =>
      cells
        .map((cell) => cell.replace(/[\t\r\n]+/g, ' ').replace(/^".*/, (quoted) => `"${quoted.replaceAll('"', '""')}"`))
        .join('\t'),
    )
    .join('\n');

/** A list with a header keeps all its cells, since some are read only as an entry form. */
function withRowsFor({ rows, layout: { parts }, header, listed }: ReadList, names: readonly string[]): string {
  const before = listed.filter(({ person }) => person.name);
  const wanted = new Set(names.map(nameKey));
  const staying = Map.groupBy(before, ({ person }) => nameKey(person.name));
  const lines = names.map((name, at) => {
    const own = staying.get(nameKey(name))?.shift();
    if (own) return rows[own.row - 1] ?? [];
    const respelt = before.length === names.length ? before[at] : undefined;
    const cells = respelt && !wanted.has(nameKey(respelt.person.name)) ? (rows[respelt.row - 1] ?? []) : [];
    const respell = (cell: string, column: number): string =>
      column === parts[0] ? name : parts.includes(column) ? '' : cell;
    return cells.length > 1 ? cells.map(respell) : [name];
  });
  return `${textOfRows([header, ...lines])}\n`;
}

/** Rewrites the list with these names. A person who stays, or is only respelt, keeps the other columns. */
export function withNames(text: string, names: readonly string[], language: Language): string {
  const list = readList(text);
  if (list.header.length > 1) return withRowsFor(list, names);
  const before = readPeople(text);
  const wanted = new Set(names.map(nameKey));
  const staying = Map.groupBy(before, ({ name }) => nameKey(name));
  const rows = names.map((name, at) => {
    const isRespelt = before.length === names.length && !wanted.has(nameKey(before[at]?.name ?? ''));
    const { club, categories, ranking, guest } =
      staying.get(nameKey(name))?.shift() ?? (isRespelt ? before[at] : null) ?? {};
    const flag = guest === undefined ? undefined : translate(language, guest ? 'sheets:guest' : 'sheets:member');
    return [name, club === null ? '-' : club, categories?.join(', '), ranking === null ? '' : ranking, flag];
  });
  const header = (['name', 'club', 'categories', 'ranking', 'guest'] as const).map((key) =>
    translate(language, `sheets:${key}`),
  );
  const usedIn = (row: (typeof rows)[number]): number[] =>
    [...row.keys()].filter((column) => row[column] !== undefined);
  const used = [...new Set(rows.flatMap(usedIn))].sort();
  // Someone who is added gets no empty cells, since those would say that he has no club or category.
  return (used.length > 1 ? [header, ...rows] : rows)
    .map((row) => `${usedIn(row).length > 1 ? used.map((column) => row[column]).join('\t') : row[0]}\n`)
    .join('');
}

export interface TypedTeam {
  readonly name: string;
  /** In playing order; null is a position that was left empty. */
  readonly players: readonly (string | null)[];
}

/** A team a line: "Name: player, player", or a spreadsheet's row with the name in its first cell. */
export function readTeams(text: string): TypedTeam[] {
  return linesOf(text)
    .filter((line) => isFilled([line]))
    .map((line) => {
      const [, name = '', rest = ''] = /^([^:\t]*):?\t?(.*)$/s.exec(line) ?? [];
      const players = namesOnLine(rest).map((player) => (/^[-–]?$/.test(player) ? null : player));
      return { name: tidyName(name), players: players.slice(0, players.findLastIndex(Boolean) + 1) };
    });
}

/**
 * One pair on each line, split at a slash, an ampersand, a plus, "and" or a separator. The caller checks that there are
 * two.
 */
export const readPairs = (text: string): string[][] =>
  linesOf(text)
    .filter((line) => isFilled([line]))
    .map((line) => {
      const parts = line.split(/\s*[/&+]\s*|\s+(?:and|und)\s+/);
      return (parts.length > 1 ? parts.flatMap(readNames) : namesOnLine(line)).filter(Boolean);
    });
