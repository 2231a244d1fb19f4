import { type HeadingSense, recogniseHeading } from './headings.ts';
import { type DetailColumns, detailColumns, isMembership, isUsualCategory } from './list-details.ts';
import { CLUB_SIGN, hasLetter, isFilled, MOST_TITLES, type Rows } from './list-rows.ts';

/** Finds the header of a list of names, and the columns that hold the names and their details. */

export interface ListLayout {
  /** The header's index among the rows; -1 when there is none. */
  readonly headerAt: number;
  /** The columns that make up a name, in the order in which it is spoken. */
  readonly parts: readonly number[];
  readonly details: DetailColumns;
  /** True if it is unclear which columns hold the names. An import then asks the user. */
  readonly isGuess: boolean;
}

const SAMPLE_ROWS = 100;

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
  // Words above figures are an unknown header, so the table may hold anything.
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
