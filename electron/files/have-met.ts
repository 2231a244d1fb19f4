import { nameKey } from '../../core/club/player.ts';
import type { BySide } from '../../core/vocabulary.ts';

const keyOf = (one: string, other: string): string => [nameKey(one), nameKey(other)].sort().join('\n');

/** Two who play each other are two people, however alike their names. The index is built when first asked. */
export function meetingsIn(fixtures: readonly BySide<string>[]): (one: string, other: string) => boolean {
  let met: Set<string> | undefined;
  return (one, other) => {
    met ??= new Set(fixtures.map(({ home, away }) => keyOf(home, away)));
    return met.has(keyOf(one, other));
  };
}
