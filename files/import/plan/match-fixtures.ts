import { dequal } from 'dequal';
import type { RowEffect } from '../../../core/files/importing.ts';
import { leaderOf } from '../../../core/vocabulary.ts';
import { lookAlikes } from './look-alikes.ts';
import { goalsKey, type Pairing, turned } from './pairing.ts';

export interface RowMatch<Row, Stored> {
  readonly row: Row;
  readonly effect: RowEffect;
  readonly stored?: Stored;
  /** The league has the two sides the other way round. */
  readonly isSwapped: boolean;
}

/** A key that is equal for a row and a fixture that are the same match. Undefined means that it cannot be compared. */
type Likeness = (pairing: Pairing, isStored: boolean) => string | number | undefined;

const BY_PLACE: readonly Likeness[] = [
  (pairing) => pairing.date && `${pairing.date} ${goalsKey(pairing)}`,
  (pairing) => pairing.round && `${pairing.round} ${goalsKey(pairing)}`,
  ({ date }) => date,
  ({ round }) => round,
];
const BY_PLAYERS: readonly Likeness[] = [goalsKey, () => ''];
const IF_UNPLAYED: Likeness = ({ goals }, isStored) => (isStored && goals ? undefined : '');

/** The row and the fixture must have their sides in the same order. */
export function effectOf(row: Pairing, stored: Pairing): RowEffect {
  if (row.home !== stored.home || row.away !== stored.away) return 'resembles';
  if (!row.goals && stored.goals) return 'unchanged';
  if (row.goals && !stored.goals) return 'filled';
  const haveOtherWinners = row.shootOut && stored.shootOut && leaderOf(row.shootOut) !== leaderOf(stored.shootOut);
  if (goalsKey(row) !== goalsKey(stored) || haveOtherWinners) return 'differs';
  if (row.decidedBy && row.decidedBy !== stored.decidedBy) return 'filled';
  if (row.start && !dequal(row.start, stored.start)) return stored.start ? 'differs' : 'filled';
  return (['date', 'time', 'venue', 'round'] as const).some((part) => (row[part] ?? stored[part]) !== stored[part])
    ? 'moved'
    : 'unchanged';
}

/**
 * Finds each row's stored fixture, trying the most reliable comparison first. If the file repeats most of the league,
 * its rounds, dates and sides may have been corrected. Otherwise it may hold only the latest matchday, so a second
 * meeting of two players counts as a new fixture.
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
      const stored = waiting.get(keyOf(isSwapped ? turned(row) : row, false))?.pop();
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
  const namesOf = (pairings: readonly Pairing[]): Set<string> =>
    new Set(free.size > 0 ? pairings.flatMap(({ home, away }) => [home, away]) : []);
  const [inFile, inLeague] = [namesOf(rows), namesOf(fixtures)];
  const alike = lookAlikes({
    rows: free.size > 0 ? rows.filter((row) => !found.has(row)) : [],
    fixtures: [...free],
    isNewEdition,
    isReplaced: (old, fresh) => !inFile.has(old) && !inLeague.has(fresh),
  });
  return rows.map((row) => {
    const { stored, isSwapped = false } = found.get(row) ?? alike.get(row) ?? {};
    return { row, stored, isSwapped, effect: stored ? effectOf(isSwapped ? turned(row) : row, stored) : 'added' };
  });
}
