import { type BySide, SIDES } from '../../../core/vocabulary.ts';

/** Tells a file's results again by what they say, however the file was saved, sorted or added to. */

export interface ComparedResult extends BySide<readonly string[]> {
  readonly goals: BySide<number>;
  readonly date?: string | null;
}

/** Fewer can be alike by chance among people who meet every week. */
const FEWEST_ALIKE = 3;
const FEWEST_ON_THE_SAME_DAY = 2;

/** Equal for one result, whichever side or partner is named first. */
const keyOf = (match: ComparedResult): string =>
  SIDES.map((side) => `${match[side].toSorted().join('\t')}\t${match.goals[side]}`)
    .sort()
    .join('\n');

/**
 * A test of whether a competition holds these results, or they its own. It is given those of the competition's matches
 * that may be among them, and how many it has in all. Matches on different days are never the same.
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
