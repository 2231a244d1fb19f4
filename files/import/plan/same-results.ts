import { type BySide, SIDES } from '../../../core/vocabulary.ts';

/** Recognises results that are stored already by their players and goals, whatever the file's format or order. */

export interface ComparedResult extends BySide<readonly string[]> {
  readonly goals: BySide<number>;
  readonly date?: string | null;
}

/** People who meet every week can have fewer equal results than this by chance. */
const FEWEST_ALIKE = 3;
const FEWEST_ON_THE_SAME_DAY = 2;

/** The same for a result whichever side or partner is named first. */
const keyOf = (match: ComparedResult): string =>
  SIDES.map((side) => `${match[side].toSorted().join('\t')}\t${match.goals[side]}`)
    .sort()
    .join('\n');

/**
 * Returns a test of whether a competition has the same results as these rows. The test takes the competition's matches
 * that involve the rows' players, and its total number of matches. Matches on different days never count as equal.
 */
export function sameResultsAs(
  rows: readonly ComparedResult[],
): (stored: readonly ComparedResult[], total: number) => boolean {
  const byKey = Map.groupBy(rows, keyOf);
  return (stored, total) => {
    let [alike, onTheSameDay] = [0, 0];
    for (const [key, theirs] of Map.groupBy(stored, keyOf)) {
      const ours = byKey.get(key) ?? [];
      const days = new Set(ours.map(({ date }) => date ?? null));
      const dated = theirs.filter(({ date }) => date && days.has(date)).length;
      const possible = days.has(null) ? theirs.length : dated + theirs.filter(({ date }) => !date).length;
      alike += Math.min(possible, ours.length);
      onTheSameDay += Math.min(dated, ours.length);
    }
    const [fewer, more] = [Math.min(rows.length, total), Math.max(rows.length, total)];
    if (onTheSameDay >= FEWEST_ON_THE_SAME_DAY) return true;
    return alike >= FEWEST_ALIKE ? 2 * alike >= fewer : alike === fewer && 2 * alike >= more;
  };
}
