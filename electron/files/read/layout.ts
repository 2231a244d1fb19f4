import { looksLikeDate } from './dates.ts';
import { filledCells, isBlank, MOST_ROWS_ABOVE_HEADER, type Row } from './grid.ts';
import { type Role, recogniseHeading } from './headings.ts';
import { looksLikeScore, meansNotPlayed, numberIn } from './score.ts';
import { splitPairing } from './sentences.ts';

export type Columns = Partial<Record<Role, number>>;

/** Which column holds what. */
export interface Layout {
  /** The header's index among the rows; -1 when there is none and the columns were told by their cells. */
  readonly headerAt: number;
  readonly columns: Columns;
}

const SAMPLE_ROWS = 50;
/** Columns further right are never looked at, so that one endless line is no slower than any other. */
const MOST_COLUMNS = 500;

export const sampleBelow = (rows: readonly Row[], headerAt: number): Row[] =>
  rows.slice(headerAt + 1, headerAt + 1 + MOST_ROWS_ABOVE_HEADER + SAMPLE_ROWS).filter((row) => !isBlank(row));

export const isNumber = (cell: string): boolean => numberIn(cell) !== undefined;

/** Whether most of what a column holds passes the test. Empty cells and dashes say nothing either way. */
export function mostly(sample: readonly Row[], column: number, test: (cell: string) => boolean): boolean {
  const cells = sample.map((row) => row[column] ?? '').filter((cell) => !meansNotPlayed(cell));
  return cells.filter(test).length * 2 > cells.length;
}

/** Each role's columns, the surest heading first. */
function candidatesIn(header: Row): Map<Role, number[]> {
  const found = header.slice(0, MOST_COLUMNS).flatMap((cell, column) => {
    const heading = cell === '' ? undefined : recogniseHeading(cell);
    return heading ? [{ ...heading, column }] : [];
  });
  const byRole = Map.groupBy(
    found.toSorted((a, b) => a.rank - b.rank),
    ({ role }) => role,
  );
  return new Map([...byRole].map(([role, headings]) => [role, headings.map(({ column }) => column)]));
}

/** "Home" and "Away" may head the names and again the goals; "Player" may stand twice, or beside "Opponent". */
function sideColumns(candidates: Map<Role, number[]>, sample: readonly Row[]): Columns {
  const columns: Columns = {};
  for (const side of ['home', 'away'] as const) {
    const both = candidates.get(side) ?? [];
    const goals = both.length > 1 ? both.findLast((column) => mostly(sample, column, isNumber)) : undefined;
    columns[side] = both.find((column) => column !== goals);
    columns[`${side}Goals`] = candidates.get(`${side}Goals`)?.[0] ?? goals;
  }
  const [first, second] = candidates.get('player') ?? candidates.get('name') ?? [];
  const isScored = candidates.has('score') || (candidates.get('goals')?.length ?? 0) > 1;
  const opponent = candidates.get('opponent')?.[0] ?? (isScored ? second : undefined);
  return columns.home === undefined && opponent !== undefined ? { ...columns, home: first, away: opponent } : columns;
}

/** One heading can stand over a score in two cells, or in three with the colon between; or it can stand twice. */
function goalColumns(header: Row, scores: readonly number[], sample: readonly Row[]): number[] | undefined {
  const [first] = scores;
  if (first === undefined) return undefined;
  const twins = scores.filter((column) => header[column] === header[first]);
  const beside = [first + 1, first + 2].filter((column) => meansNotPlayed(header[column] ?? ''));
  const pair = [...twins, ...(beside[0] === first + 1 ? beside : [])].filter((at) => mostly(sample, at, isNumber));
  return pair.length >= 2 && pair[0] === first ? pair.slice(0, 2) : undefined;
}

function columnsUnder(header: Row, sample: readonly Row[]): Columns {
  const candidates = candidatesIn(header);
  const scores = [...(candidates.get('score') ?? []), ...(candidates.get('goals') ?? [])];
  const columns: Columns = {
    ...Object.fromEntries([...candidates].map(([role, [surest]]) => [role, surest])),
    ...sideColumns(candidates, sample),
    pairing: candidates.get('pairing')?.find((at) => mostly(sample, at, (cell) => splitPairing(cell).length > 1)),
    // A "Result" that holds H, D or A gives way to a column that holds scores.
    score: scores.find((column) => mostly(sample, column, (cell) => /\d/.test(cell))) ?? scores[0],
  };
  if (columns.conceded !== undefined && columns.homeGoals === undefined && namesBothSides(columns)) {
    return { ...columns, homeGoals: columns.goals, awayGoals: columns.conceded, score: undefined };
  }
  const pair = columns.homeGoals === undefined && goalColumns(header, scores, sample);
  if (!pair) return columns;
  const [homeGoals, awayGoals] = (columns.home ?? 0) > (columns.away ?? 0) ? pair.toReversed() : pair;
  return { ...columns, homeGoals, awayGoals, score: undefined };
}

export const countHeadings = (row: Row): number => [...candidatesIn(row).values()].flat().length;

/** The header is the row near the top with the most headings that we know, so titles above it do no harm. */
export function layoutByHeader(rows: readonly Row[]): Layout | undefined {
  const counts = rows.slice(0, MOST_ROWS_ABOVE_HEADER).map(countHeadings);
  const most = Math.max(0, ...counts);
  if (most === 0) return undefined;
  const best = counts.flatMap((count, at) => (count === most ? [at] : []));
  const headerAt = best.find((at) => filledCells(rows[at] ?? []).length > 1) ?? best[0] ?? 0;
  return { headerAt, columns: columnsUnder(rows[headerAt] ?? [], sampleBelow(rows, headerAt)) };
}

export const namesBothSides = ({ home, away, pairing }: Columns): boolean =>
  pairing !== undefined || (home !== undefined && away !== undefined);

export const isText = (cell: string): boolean => /\p{L}/u.test(cell) && !looksLikeDate(cell) && !looksLikeScore(cell);

/** The columns, by index, that mostly pass the test. */
export function columnsOf(sample: readonly Row[], test: (cell: string) => boolean): number[] {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...sample.map((row) => row.length)));
  return Array.from({ length: width }, (_, column) => column).filter((column) => mostly(sample, column, test));
}

const isTimeOfDay = (cell: string): boolean => /^(?:1\d|2[0-3]):(?:00|15|30|45)$/.test(cell);

/** Results without a header: exactly two columns of names, and a score that only one reading fits. */
export function layoutByCells(rows: readonly Row[]): Layout | undefined {
  const sample = sampleBelow(rows, -1).filter((row) => filledCells(row).length > 1);
  const [home, away, ...moreNames] = columnsOf(sample, isText);
  if (home === undefined || away === undefined || moreNames.length > 0) return undefined;
  const numbers = columnsOf(sample, isNumber);
  const [score, ...moreScores] = columnsOf(sample, looksLikeScore).filter(
    (column) => column > home && !mostly(sample, column, isTimeOfDay),
  );
  if (moreScores.length > 0) return undefined;
  const [homeGoals, awayGoals, ...moreGoals] = numbers.filter((column) => column > home);
  if (score === undefined && (awayGoals === undefined || moreGoals.length > 0)) return undefined;
  // Words above the figures are a header that we do not know, over a table that may not be results at all.
  const topCells = [score ?? -1, ...numbers].map((column) => sample[0]?.[column] ?? '');
  if (topCells.some((cell) => isText(cell) && !meansNotPlayed(cell))) return undefined;
  const [date] = columnsOf(sample, looksLikeDate).filter((column) => column !== score);
  const goals = score === undefined ? { homeGoals, awayGoals } : { score };
  return { headerAt: -1, columns: { home, away, date, round: numbers.find((column) => column < home), ...goals } };
}
