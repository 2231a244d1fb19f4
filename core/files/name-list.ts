import { nameKey, type Person, tidyName } from '../club/player.ts';
import type { Language } from '../language.ts';
import { translate } from '../text/translate.ts';
import { type HeadingSense, recogniseHeading } from './headings.ts';
import {
  DETAIL_ROLES,
  type DetailColumns,
  detailColumns,
  detailReader,
  isMembership,
  isUsualCategory,
  type ListedPerson,
} from './list-details.ts';

/** The one reader of a list of names, whether it is typed into a form, pasted or imported. */

type Rows = readonly (readonly string[])[];

export interface ListLayout {
  /** The header's index among the rows; -1 when there is none. */
  readonly headerAt: number;
  /** The columns that make up a name, in the order in which it is spoken. */
  readonly parts: readonly number[];
  readonly details: DetailColumns;
  /** The cells do not show where the names are, so an import asks before it takes `parts`. */
  readonly isGuess: boolean;
}

/** Fewer parts on a lone line are more likely "Müller, Jörg" than a list. */
const FEWEST_NAMES_ON_A_LINE = 3;
/** Further down, a lone "Team" or "Spieler" is more likely a name than a header. */
const MOST_TITLES = 5;
const SAMPLE_ROWS = 100;
/** What every line must hold for a list to have columns. Without a number beside it, a comma is part of a name. */
const COLUMN_SIGNS = Object.entries({ '\t': /\t/, ';': /;/, ',': /^\d+,|, ?\d+(?:,|$)/ });
const BULLET = /^(?:[-*–]\s+|[•·▪●]\s*)/;
/** "1. ", "1.", "2) ", "(2) ", "#2 ", "3: " and "4 - "; the second group is empty for a bare "2 ". */
const NUMBER = /^[#(]?(\d{1,4})(?:(\s*[.):–-]+)(?:\s+|(?=\p{L}))|\s+)(?=\S)/u;
/** "TKC Nord", "1. TFB Ost", "SpVgg Süd". */
const CLUB_SIGN = /^(?:\d\. ?)?(?:T[KF][BCGV]|[FST]C|[ST]V|SG|[FST]SV|TSG|TuS|Vf[BLR]|SpVgg) \S/;
const CLUB_NAME = /^\d\. ?\p{Lu}{2,4}\b/u;

const hasLetter = (cell = ''): boolean => /\p{L}/u.test(cell);
const isFilled = (row: readonly string[]): boolean =>
  row.some((cell) => !/^(?:|[-=_+]{3,}|```\w*)$/.test(tidyName(cell)));
const unquoted = (cell: string): string =>
  /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;

const cellsOf = (line: string, separator: string): string[] =>
  Array.from(
    line.matchAll(new RegExp(`(?<=^|${separator}) *(?:"(?:[^"]|"")*" *(?=${separator}|$)|[^${separator}]*)`, 'g')),
    ([cell]) => unquoted(cell.trim()),
  );

/** Semicolons and tabs come first, so that "Müller, Jörg; Kaya, Eda" is two people. */
const namesOnLine = (line: string): string[] =>
  cellsOf(line, /[\t;|]/.exec(line)?.[0].replace('|', '\\|') ?? ',').map(tidyName);

const linesOf = (text: string): string[] => text.split(/\r\n|[\r\n]/);

/** A row for each line, or for each name where a lone line holds several. */
export function listRows(text: string): string[][] {
  const lines = linesOf(text);
  const filled = lines.filter((line) => isFilled([line]));
  const [first = '', ...others] = filled;
  const names = others.length === 0 ? namesOnLine(first).filter(Boolean) : [];
  const isOnePerson = names.slice(1).some((cell) => CLUB_SIGN.test(cell)) && !CLUB_SIGN.test(names[0] ?? '');
  if (names.length >= FEWEST_NAMES_ON_A_LINE && names.every(hasLetter) && !isOnePerson)
    return names.map((name) => [name]);
  const judged = others.length > 0 ? others : names.length >= FEWEST_NAMES_ON_A_LINE || isOnePerson ? [first] : [''];
  const [signed] = COLUMN_SIGNS.find(([, sign]) => judged.every((line) => sign.test(line))) ?? [];
  const isHeaded = (sign: string): boolean =>
    filled
      .slice(0, -1)
      .slice(0, MOST_TITLES)
      .some((line) => cellsOf(line, sign).filter(recogniseHeading).length > 1);
  // A name that is typed below pasted cells has no tab.
  const isTabbed = filled.length > 1 && filled.filter((line) => /\S\t+\S/.test(line)).length * 2 >= filled.length;
  const hasClubs =
    filled.filter((line) => CLUB_SIGN.test(line.split(',')[1]?.trim() ?? '') && !CLUB_SIGN.test(line)).length * 2 >
    filled.length;
  const separator = ['\t', ';', ','].find(isHeaded) ?? signed ?? (isTabbed ? '\t' : hasClubs ? ',' : undefined);
  return lines.map((line) => (separator ? cellsOf(line, separator) : [unquoted(line.trim())]));
}

/** The columns in which most filled cells pass the test. */
function columnsWhere(sample: Rows, test: (cell: string) => boolean): number[] {
  const width = Math.min(SAMPLE_ROWS, Math.max(0, ...sample.map((row) => row.length)));
  return [...Array(width).keys()].filter((column) => {
    const cells = sample.flatMap((row) => row[column] || []);
    return cells.filter(test).length * 2 > cells.length;
  });
}

function partsUnder(header: readonly string[], below: Rows): number[] {
  const roles = header.slice(0, SAMPLE_ROWS).map(recogniseHeading);
  const headed = (...wanted: HeadingSense[]): number[] =>
    wanted.flatMap((role) =>
      [...roles.keys()]
        .filter((at) => roles[at]?.role === role)
        .sort((a, b) => (roles[a]?.rank ?? 0) - (roles[b]?.rank ?? 0)),
    );
  const [firstName] = headed('firstName');
  if (firstName !== undefined) return [firstName, ...headed('lastName', 'name').slice(0, 1)];
  const textual = columnsWhere(below, (cell) => hasLetter(cell) && !isMembership(cell));
  // "Member" heads names only if names stand below it.
  const single = headed('name', 'player', 'lastName').filter(
    (at) => textual.includes(at) || !isMembership(header[at] ?? ''),
  );
  return [...single.filter((column) => textual.includes(column)), ...single].slice(0, 1);
}

function nameLayout(rows: Rows): Omit<ListLayout, 'details'> {
  const sample = rows.slice(0, 2 * SAMPLE_ROWS).filter(isFilled);
  const headers = sample.flatMap((row, at) => {
    const isAlone = row.filter(Boolean).length === 1;
    const parts = isAlone && at > MOST_TITLES ? [] : partsUnder(row, sample.slice(at + 1));
    return parts.length > 0 ? { headerAt: rows.indexOf(row), parts, isGuess: false, isAlone } : [];
  });
  const header = headers.find(({ isAlone }) => !isAlone) ?? headers[0];
  if (header) return header;
  const [first = 0, second] = columnsWhere(sample, hasLetter);
  const figures = columnsWhere(sample, (cell) => /^[\d.,]+$/.test(cell));
  const [top = []] = sample;
  // Words above figures are a header that we do not know, over a table that may hold anything.
  const hasOtherHeader =
    figures.some((column) => hasLetter(top[column])) || (top.length > 1 && top.some(recogniseHeading));
  const mayBeResults =
    second !== undefined &&
    (columnsWhere(sample, (cell) => /^\d+ ?[:–-] ?\d+$/.test(cell)).length > 0 ||
      sample.some((row) => row[second] && sample.some((other) => other[first] === row[second])));
  const isGuess = hasOtherHeader || mayBeResults || !sample.some((row) => row.some(hasLetter));
  const hasWholeNames = columnsWhere(sample, (cell) => /\s/.test(cell)).includes(first);
  const beside = sample.flatMap((row) => row[second ?? -1] || []);
  const isDetail =
    beside.some((cell) => CLUB_SIGN.test(cell)) ||
    beside.every((cell) => isUsualCategory(cell) || isMembership(cell)) ||
    new Set(beside).size * 3 <= beside.length;
  const isSplit = second !== undefined && !hasWholeNames && !isDetail;
  return { headerAt: -1, parts: isSplit ? [first, second] : [first], isGuess: isGuess || isSplit };
}

export function listLayout(rows: Rows): ListLayout {
  const layout = nameLayout(rows);
  const below = rows.slice(layout.headerAt + 1, layout.headerAt + 1 + 10 * SAMPLE_ROWS);
  return { ...layout, details: detailColumns(rows[layout.headerAt], below, layout.parts) };
}

/** A number goes if it counts on from a neighbour, or if most lines have such a mark. "1. FC Nord" otherwise stays. */
function withoutMarks(names: readonly string[]): string[] {
  const marks = names.map((name) => NUMBER.exec(name));
  const numberAt = (at: number): number => Number(marks[at]?.[1]);
  const isMarkedList = names.filter((name, at) => marks[at]?.[2] || BULLET.test(name)).length * 2 > names.length;
  const plain = names.map((name, at) => {
    const countsOn = numberAt(at) - numberAt(at - 1) === 1 || numberAt(at + 1) - numberAt(at) === 1;
    const isMark = countsOn || (isMarkedList && marks[at]?.[2] && !CLUB_NAME.test(name));
    return name.replace(isMark ? NUMBER : BULLET, '');
  });
  // In "1. Mannschaft", "2. Mannschaft" the numbers are what tells the names apart.
  return names.length > 1 && new Set(plain).size === 1 ? [...names] : plain;
}

export interface ListedRow extends ListedPerson {
  /** From 1. */
  readonly row: number;
}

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
    ...read(names[index] ?? '', cells),
    // "Müller, Jörg" between commas would make a club of "Jörg".
    ...(hasDetails &&
      headerAt >= 0 &&
      cells.slice(header.length).some(Boolean) && { fault: { key: 'too-many-cells', text: '' } }),
  }));
}

/** Typed or pasted text, in which a line without columns is a name wherever the table has its names. */
export function readList(text: string): { layout: ListLayout; header: readonly string[]; listed: ListedRow[] } {
  const rows = listRows(text);
  const layout = listLayout(rows);
  const aligned = rows.map((cells, at) =>
    cells.length === 1 && at > layout.headerAt ? [...Array<string>(layout.parts[0] ?? 0).fill(''), ...cells] : cells,
  );
  return { layout, header: rows[layout.headerAt] ?? [], listed: listedPeople(aligned, layout) };
}

export const readPeople = (text: string): Person[] =>
  readList(text).listed.flatMap(({ person }) => (person.name ? person : []));

export const readNames = (text: string): string[] => readPeople(text).map(({ name }) => name);

/** The list with these names in it. Whoever stays, or is only spelt otherwise, keeps what its columns said. */
export function withNames(text: string, names: readonly string[], language: Language): string {
  const before = readPeople(text);
  const wanted = new Set(names.map(nameKey));
  const staying = Map.groupBy(before, ({ name }) => nameKey(name));
  const rows = names.map((name, at) => {
    const isRespelt = before.length === names.length && !wanted.has(nameKey(before[at]?.name ?? ''));
    const { club, categories, ranking, guest } =
      staying.get(nameKey(name))?.shift() ?? (isRespelt ? before[at] : null) ?? {};
    const flag = guest === undefined ? '' : translate(language, guest ? 'sheets:guest' : 'sheets:member');
    return [name, club ?? '', categories?.join(', ') ?? '', String(ranking ?? ''), flag];
  });
  const header = (['name', 'club', 'categories', 'ranking', 'guest'] as const).map((key) =>
    translate(language, `sheets:${key}`),
  );
  const used = [...header.keys()].filter((column) => rows.some((row) => row[column]));
  return (used.length > 1 ? [header, ...rows] : rows)
    .map((row) => `${used.map((column) => row[column]).join('\t')}\n`)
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

/** A pair a line, parted by a slash, an ampersand, a plus, "and", or as names on a line are. Any other count is a fault. */
export const readPairs = (text: string): string[][] =>
  linesOf(text)
    .filter((line) => isFilled([line]))
    .map((line) => {
      const parts = line.split(/\s*[/&+]\s*|\s+(?:and|und)\s+/);
      return (parts.length > 1 ? parts.flatMap(readNames) : namesOnLine(line)).filter(Boolean);
    });
