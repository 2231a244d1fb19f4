import { areClubMates, type Contender, nearestFirst } from './clubs.ts';

export type Pair = readonly [upper: Contender, lower: Contender];

/** Among this many of the nearest swaps, one that parts two pairs of club mates is preferred. */
const NEARBY = 32;

/**
 * Parts the club mates of a first round, whose pairs run by the seed of their lower side. Only those sides move, each
 * swapping with the nearest that will do. `swap` may decline, and is told so of each swap that is made.
 */
export function partPairs(
  drawn: readonly Pair[],
  swap = (_one: Contender, _other: Contender): boolean => true,
): Pair[] {
  const pairs = [...drawn];
  const trySwap = (at: number, otherAt: number, onlyClashes: boolean): boolean => {
    const [one, other] = [pairs[at], pairs[otherAt]];
    if (!one || !other || (onlyClashes && !areClubMates(...other))) return false;
    if (areClubMates(one[0], other[1]) || areClubMates(other[0], one[1]) || !swap(one[1], other[1])) return false;
    pairs[at] = [one[0], other[1]];
    pairs[otherAt] = [other[0], one[1]];
    return true;
  };
  for (const onlyClashes of [true, false]) {
    for (const [at, pair] of pairs.entries()) {
      if (!areClubMates(...pair)) continue;
      let tries = 0;
      for (const other of nearestFirst(at, pairs.length))
        if (trySwap(at, other, onlyClashes) || (onlyClashes && ++tries === NEARBY)) break;
    }
  }
  return pairs;
}
