import { type HeadingSense, pairColumns, recogniseHeading } from '../../../core/files/headings.ts';
import type { ColumnBasis } from '../../../core/files/reading.ts';
import type { CrossTable } from './cross-table.ts';
import { looksLikeDate } from './dates.ts';
import { outcomeIn } from './decided.ts';
import { filledCells, isBlank, MOST_ROWS_ABOVE_HEADER, type Row } from './grid.ts';
import { looksLikeScore, meansNotPlayed, numberIn } from './score.ts';
import { splitPairing } from './sentences.ts';
import { withoutTimes } from './times.ts';

export type Columns = Partial<Record<HeadingSense, number>>;

/** Which column holds what. */
export interface ColumnLayout {
  /** The header's index among the rows, or -1 if there is none. */
  readonly headerAt: number;
  readonly columns: Columns;
  readonly basis: ColumnBasis;
  readonly crossTable?: CrossTable;
}

const SAMPLE_ROWS = 50;
/** Columns further right are never looked at, so that one endless line is no slower than any other. */
const MOST_COLUMNS = 500;

export const sampleBelow = (rows: readonly Row[], headerAt: number): Row[] =>
  rows.slice(headerAt + 1, headerAt + 1 + MOST_ROWS_ABOVE_HEADER + SAMPLE_ROWS).filter((row) => !isBlank(row));

export const cellOf = (row: Row, columns: Columns, role: HeadingSense): string => {
  const column = columns[role];
  return column === undefined ? '' : (row[column] ?? '');
};

export const isNumber = (cell: string): boolean => numberIn(cell) !== undefined;

/** Whether most of a column's cells pass the test. Empty cells and dashes are ignored. */
export function mostly(sample: readonly Row[], column: number, test: (cell: string) => boolean): boolean {
  const cells = sample.map((row) => row[column] ?? '').filter((cell) => !meansNotPlayed(cell));
  return cells.filter(test).length * 2 > cells.length;
}

/** The possible columns for each role, the most reliable heading first. */
function candidatesIn(header: Row): Map<HeadingSense, number[]> {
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
function sideColumns(candidates: Map<HeadingSense, number[]>, sample: readonly Row[]): Columns {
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
  if (columns.home !== undefined) return columns;
  const [winner, loser] = [candidates.get('winner')?.[0], candidates.get('loser')?.[0]];
  if (winner !== undefined && loser !== undefined) return { ...columns, home: winner, away: loser };
  return opponent === undefined ? columns : { ...columns, home: first ?? candidates.get('club')?.[0], away: opponent };
}

/**
 * Finds a score that is split over two columns: under one heading, perhaps with a colon between, or under the same
 * heading twice.
 */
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
  const holdsOutcomes = (column: number): boolean => mostly(sample, column, (cell) => outcomeIn(cell) !== undefined);
  const headed = [...(candidates.get('score') ?? []), ...(candidates.get('goals') ?? [])];
  const isScoredElsewhere = headed.length > 1 || candidates.has('homeGoals');
  // A "Result" that holds W, D or L gives way to a column that holds goals.
  const scores = headed.filter((column) => !(isScoredElsewhere && holdsOutcomes(column)));
  const pairs =
    candidates.has('partner') && pairColumns(header.slice(0, MOST_COLUMNS), (at) => mostly(sample, at, isText));
  const sides = {
    ...sideColumns(candidates, sample),
    ...(pairs && { home: pairs.home[0], homePartner: pairs.home[1], away: pairs.away[0], awayPartner: pairs.away[1] }),
  };
  const winner = candidates.get('winner')?.find((column) => column !== sides.home);
  const columns: Columns = {
    ...Object.fromEntries([...candidates].map(([role, [surest]]) => [role, surest])),
    ...sides,
    outcome: [...headed, ...(candidates.get('outcome') ?? [])].find(holdsOutcomes) ?? winner,
    pairing: candidates.get('pairing')?.find((at) => mostly(sample, at, (cell) => splitPairing(cell).length > 1)),
    score: scores.find((column) => mostly(sample, column, (cell) => /\d/.test(cell))) ?? scores[0],
  };
  if (columns.conceded !== undefined && columns.homeGoals === undefined && namesBothSides(columns)) {
    const homeGoals = columns.goals ?? columns.score;
    return {
      ...columns,
      homeGoals,
      awayGoals: columns.conceded,
      score: homeGoals === columns.score ? undefined : columns.score,
    };
  }
  const pair = columns.homeGoals === undefined && goalColumns(header, scores, sample);
  if (!pair) return columns;
  const [homeGoals, awayGoals] = (columns.home ?? 0) > (columns.away ?? 0) ? pair.toReversed() : pair;
  return { ...columns, homeGoals, awayGoals, score: undefined };
}

/** A row with a score is no header, even if its players are called "Team 1" and "Team 2". */
export function countHeadings(row: Row): number {
  const count = [...candidatesIn(row).values()].flat().length;
  return count > 0 && row.some(looksLikeScore) ? 0 : count;
}

/** The header is the row near the top with the most headings that we know, so titles above it do no harm. */
export function layoutByHeader(rows: readonly Row[]): ColumnLayout | undefined {
  const counts = rows.slice(0, MOST_ROWS_ABOVE_HEADER).map(countHeadings);
  const most = Math.max(0, ...counts);
  if (most === 0) return undefined;
  const best = counts.flatMap((count, at) => (count === most ? [at] : []));
  const headerAt = best.find((at) => filledCells(rows[at] ?? []).length > 1) ?? best[0] ?? 0;
  return { headerAt, basis: 'header', columns: columnsUnder(rows[headerAt] ?? [], sampleBelow(rows, headerAt)) };
}

export const namesBothSides = ({ home, away, pairing }: Columns): boolean =>
  pairing !== undefined || (home !== undefined && away !== undefined);

export const isText = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !looksLikeDate(cell) && !looksLikeScore(cell) && /\p{L}/u.test(withoutTimes(cell));

/** The columns, by index, that mostly pass the test. */
export function columnsOf(sample: readonly Row[], test: (cell: string) => boolean): number[] {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...sample.map((row) => row.length)));
  return Array.from({ length: width }, (_, column) => column).filter((column) => mostly(sample, column, test));
}

/** True if each row gives one player's view, so that a match may be listed twice. */
export const speaksOfOpponents = ({ columns, crossTable }: ColumnLayout): boolean =>
  crossTable !== undefined || (columns.opponent !== undefined && columns.opponent === columns.away);
