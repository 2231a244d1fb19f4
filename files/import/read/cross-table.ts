import { nameKey } from '../../../core/club/people/player.ts';
import type { Row } from './grid.ts';
import { looksLikeScore, meansNotPlayed } from './score.ts';

/** A table with the players down the side and along the top. Each score gives the goals of its row's player first. */
export interface CrossTable {
  readonly headerAt: number;
  readonly nameColumn: number;
  /** For each player's row, by its index: the opponent in each column. */
  readonly opponents: ReadonlyMap<number, ReadonlyMap<number, string>>;
}

interface Entrant {
  readonly at: number;
  readonly name: string;
}

const MOST_TITLES = 20;
/** A group, a rank and a number may stand before the name. */
const MOST_COLUMNS_BEFORE_NAME = 3;
const MOST_PLAYERS = 500;

/** The scores of a cell, which holds two where both legs are played. */
export const scoresInCell = (cell: string): string[] =>
  (looksLikeScore(cell) ? [cell] : cell.split(/\s+\/\s+|(?<=\d)\s*[/;,]\s*(?=\d+ ?[:–-])(?![^(]*\))|\n/))
    .map((text) => text.trim())
    .filter((text) => !meansNotPlayed(text) && !/^[x×*#\\/•■]+$/i.test(text));

/** Columns that are headed by the names, in any order. */
function byName(header: Row, nameColumn: number, entrants: readonly Entrant[]): CrossTable['opponents'] | undefined {
  const names = new Map(entrants.map(({ name }) => [nameKey(name), name]));
  const columns = new Map(
    header.flatMap((cell, column) =>
      column > nameColumn && names.has(nameKey(cell)) ? [[column, cell] as const] : [],
    ),
  );
  if (columns.size < 2) return undefined;
  // A heading between them counts too, even if it is spelt differently from its row.
  const [first = 0, last = 0] = [[...columns.keys()][0], [...columns.keys()].at(-1)];
  for (let column = first; column < last; column++) if (header[column]) columns.set(column, header[column] ?? '');
  const headed = new Set([...columns.values()].map(nameKey));
  return new Map(entrants.filter(({ name }) => headed.has(nameKey(name))).map(({ at }) => [at, columns]));
}

/** Columns in the order of the rows, headed 1, 2, 3 or by the names' first letters. Groups may share them. */
function byPosition(
  rows: readonly Row[],
  header: Row,
  nameColumn: number,
  entrants: readonly Entrant[],
): CrossTable['opponents'] | undefined {
  const stands = (column: number, position: number): boolean => {
    const heading = nameKey(header[column] ?? '').replace(/^(?:no|nr)\.|\.$/g, '');
    return (
      heading !== '' &&
      (heading === String(position + 1) || nameKey(entrants[position]?.name ?? '').startsWith(heading))
    );
  };
  const first = header.findIndex((_, column) => column > nameColumn && stands(column, 0) && stands(column + 1, 1));
  if (first < 0) return undefined;
  const groups: Entrant[][] = [];
  for (const entrant of entrants) {
    if (groups.length === 0 || /^1\.?$/.test(rows[entrant.at]?.[nameColumn - 1] ?? '')) groups.push([]);
    const group = groups.at(-1) ?? [];
    if (stands(first + group.length, group.length)) group.push(entrant);
  }
  return new Map(
    groups.flatMap((group) => {
      const columns = new Map(group.map(({ name }, position) => [first + position, name]));
      return group.map(({ at }) => [at, columns] as const);
    }),
  );
}

/** A cross table has scores, but none on its diagonal. */
function isPlausible(rows: readonly Row[], { nameColumn, opponents }: CrossTable): boolean {
  const cells = [...opponents].flatMap(([at, columns]) =>
    [...columns].flatMap(([column, name]) =>
      scoresInCell(rows[at]?.[column] ?? '').some(looksLikeScore)
        ? nameKey(name) === nameKey(rows[at]?.[nameColumn] ?? '')
        : [],
    ),
  );
  return cells.length > 0 && !cells.includes(true);
}

export function crossTableIn(rows: readonly Row[]): CrossTable | undefined {
  for (const [headerAt, header] of rows.slice(0, MOST_TITLES).entries()) {
    if (header.length < 3 || header.length > 2 * MOST_PLAYERS || header.some(looksLikeScore)) continue;
    for (let nameColumn = 0; nameColumn <= MOST_COLUMNS_BEFORE_NAME; nameColumn++) {
      const entrants = rows
        .slice(headerAt + 1, headerAt + 1 + MOST_PLAYERS)
        .flatMap((row, below) =>
          row[nameColumn] && row.length > 1 ? { at: headerAt + 1 + below, name: row[nameColumn] ?? '' } : [],
        );
      const areNames = entrants.filter(({ name }) => /\p{L}/u.test(name)).length * 2 > entrants.length;
      if (!areNames || new Set(entrants.map(({ name }) => name)).size < entrants.length) continue;
      const opponents = byName(header, nameColumn, entrants) ?? byPosition(rows, header, nameColumn, entrants);
      if (opponents && isPlausible(rows, { headerAt, nameColumn, opponents }))
        return { headerAt, nameColumn, opponents };
    }
  }
  return undefined;
}
