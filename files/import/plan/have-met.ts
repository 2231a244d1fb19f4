import type { Pairs } from '../../../core/club/competitions/listed-league.ts';
import { nameKey } from '../../../core/club/people/player.ts';
import type { BySide } from '../../../core/vocabulary.ts';

const keyOf = (one: string, other: string): string => [nameKey(one), nameKey(other)].sort().join('\n');

/** Two names that appear in the same match belong to two people, however similar they are. */
export function meetingsIn(
  fixtures: readonly BySide<string>[],
  pairs?: Pairs,
): (one: string, other: string) => boolean {
  let met: Set<string> | undefined;
  return (one, other) => {
    met ??= new Set(
      fixtures.flatMap(({ home, away }) => {
        const players = [home, away].flatMap((side) => pairs?.get(side) ?? side);
        return players.flatMap((first, at) => players.slice(at + 1).map((second) => keyOf(first, second)));
      }),
    );
    return met.has(keyOf(one, other));
  };
}
