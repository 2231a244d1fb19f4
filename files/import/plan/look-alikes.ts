import { distance } from 'fastest-levenshtein';
import { SIDES } from '../../../core/vocabulary.ts';
import { goalsKey, type Pairing, turned } from './pairing.ts';

/** Keeps the search linear for a player with very many fixtures. */
const MOST_COMPARED = 100;

const isSlip = (one: string, other: string): boolean =>
  distance(one.toLowerCase(), other.toLowerCase()) <= (one.length < 5 ? 1 : 2) ||
  one.startsWith(`${other} `) ||
  other.startsWith(`${one} `);

interface Leftovers<Row, Stored> {
  readonly rows: readonly Row[];
  readonly fixtures: readonly Stored[];
  /** The file lists most of the league again, so a fixture that it lacks has probably been corrected. */
  readonly isNewEdition: boolean;
  /** True if the league's name is missing from the file, and the file's name is new to the league. */
  isReplaced(inLeague: string, inFile: string): boolean;
}

/** Pairs rows with stored fixtures that may be the same match with a corrected name or opponent. The best fit wins. */
export function lookAlikes<Row extends Pairing, Stored extends Pairing>({
  rows,
  fixtures,
  isNewEdition,
  isReplaced,
}: Leftovers<Row, Stored>): Map<Row, { stored: Stored; isSwapped: boolean }> {
  const likeness = (row: Pairing, stored: Pairing): number => {
    const changed = SIDES.filter((side) => row[side] !== stored[side]);
    const [sameGoals, sameRound] = [goalsKey(row) === goalsKey(stored), row.round === stored.round];
    const fitsDay = (row.date ?? stored.date) === (stored.date ?? row.date);
    const fitsPlace =
      row.date && stored.date ? fitsDay || (sameRound && isNewEdition) : row.round === undefined || sameRound;
    const areSlips = changed.every((side) => isSlip(row[side], stored[side]) && isReplaced(stored[side], row[side]));
    if (changed.length === 0 || !(fitsPlace || (areSlips && !stored.goals))) return 0;
    if (areSlips && (sameGoals || sameRound || isNewEdition || !stored.goals)) return 4 + Number(sameGoals);
    if (changed.length > 1) return 0;
    if (sameGoals && (sameRound || isNewEdition))
      return 2 + Number(changed.every((side) => isReplaced(stored[side], row[side])));
    return Number(isNewEdition && sameRound);
  };
  const keysOf = (pairing: Pairing): string[] => [pairing.home, pairing.away, `\n${goalsKey(pairing)}`];
  const index = Map.groupBy(
    fixtures.flatMap((stored) => keysOf(stored).map((key) => ({ key, stored }))),
    ({ key }) => key,
  );
  const candidates = rows.flatMap((row) =>
    keysOf(row)
      .flatMap((key) => index.get(key)?.slice(0, MOST_COMPARED) ?? [])
      .flatMap(({ stored }) =>
        [false, true].map((isSwapped) => ({
          row,
          stored,
          isSwapped,
          rank: likeness(isSwapped ? turned(row) : row, stored),
        })),
      )
      .filter(({ rank }) => rank > 0)
      .sort((a, b) => b.rank - a.rank)
      .slice(0, 2 * keysOf(row).length),
  );
  const [found, taken] = [new Map<Row, { stored: Stored; isSwapped: boolean }>(), new Set<Stored>()];
  for (const { row, stored, isSwapped } of candidates.sort((a, b) => b.rank - a.rank))
    if (!found.has(row) && taken.size < taken.add(stored).size) found.set(row, { stored, isSwapped });
  return found;
}
