import type { RowEffect } from '../../../core/files/importing.ts';
import type { BySide } from '../../../core/vocabulary.ts';

/** A row of a file, or a fixture of a league. Equal players have equal names. */
export interface Pairing extends BySide<string> {
  readonly goals: BySide<number> | null;
  readonly round?: number;
  readonly date?: string;
}

export interface RowMatch<Row, Stored> {
  readonly row: Row;
  readonly effect: RowEffect;
  readonly stored?: Stored;
  /** The league has the two sides the other way round. */
  readonly isSwapped: boolean;
}

export const swapped = (goals: BySide<number> | null): BySide<number> | null =>
  goals && { home: goals.away, away: goals.home };

const goalsKey = ({ goals }: Pairing): string => `${goals?.home}:${goals?.away}`;

/** One way to tell that a row and a fixture of the same two players are one match. Undefined leaves one out. */
type Likeness = (pairing: Pairing, isStored: boolean) => string | number | undefined;

const BY_PLACE: readonly Likeness[] = [
  (pairing) => pairing.date && `${pairing.date} ${goalsKey(pairing)}`,
  (pairing) => pairing.round && `${pairing.round} ${goalsKey(pairing)}`,
  ({ date }) => date,
  ({ round }) => round,
];
const BY_PLAYERS: readonly Likeness[] = [goalsKey, () => ''];
const IF_UNPLAYED: Likeness = ({ goals }, isStored) => (isStored && goals ? undefined : '');

function effectOf(row: Pairing, stored: Pairing | undefined, isSwapped: boolean): RowEffect {
  if (!stored) return 'added';
  if (!row.goals) return 'unchanged';
  if (!stored.goals) return 'filled';
  return goalsKey(row) === goalsKey(isSwapped ? { ...stored, goals: swapped(stored.goals) } : stored)
    ? 'unchanged'
    : 'differs';
}

/**
 * Finds each row's fixture, surest likeness first. A file that lists most of the league again is a new edition of it,
 * in which rounds, dates and sides may have changed. Any other file may hold only the latest matchday, so there a
 * second meeting of two players is a new fixture.
 */
export function matchFixtures<Row extends Pairing, Stored extends Pairing>(
  rows: readonly Row[],
  fixtures: readonly Stored[],
): RowMatch<Row, Stored>[] {
  const found = new Map<Row, { stored: Stored; isSwapped: boolean }>();
  const free = new Set(fixtures);
  const pair = (likeness: Likeness, candidates: readonly Row[], isSwapped = false): void => {
    if (free.size === 0 || found.size === rows.length) return;
    const keyOf = (pairing: Pairing, isStored: boolean): string | undefined => {
      const mark = likeness(pairing, isStored);
      return mark === undefined ? undefined : `${pairing.home}\n${pairing.away}\n${mark}`;
    };
    const waiting = Map.groupBy([...free].reverse(), (stored) => keyOf(stored, true));
    waiting.delete(undefined);
    for (const row of candidates) {
      if (found.has(row)) continue;
      const turned = isSwapped ? { ...row, home: row.away, away: row.home, goals: swapped(row.goals) } : row;
      const stored = waiting.get(keyOf(turned, false))?.pop();
      if (stored && free.delete(stored)) found.set(row, { stored, isSwapped });
    }
  };
  for (const likeness of BY_PLACE) pair(likeness, rows);
  const unplaced = rows.filter(({ round, date }) => round === undefined && date === undefined);
  pair(goalsKey, unplaced);
  const isNewEdition = found.size * 2 >= fixtures.length;
  for (const likeness of BY_PLAYERS) pair(likeness, isNewEdition ? rows : unplaced);
  pair(IF_UNPLAYED, rows);
  if (isNewEdition) for (const likeness of BY_PLAYERS) pair(likeness, rows, true);
  return rows.map((row) => {
    const { stored, isSwapped = false } = found.get(row) ?? {};
    return { row, stored, isSwapped, effect: effectOf(row, stored, isSwapped) };
  });
}
