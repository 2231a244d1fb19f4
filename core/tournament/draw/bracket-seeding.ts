import type { Qualifier, Slot } from '../competition.ts';
import { cheapestMatching, type Edge } from './matching.ts';

const bracketSize = (entrants: number): number => 2 ** Math.ceil(Math.log2(Math.max(2, entrants)));

/** The seed, from 0, on each line of a bracket: the best meets the worst, and the best two only in the final. */
function seedsByLine(size: number): number[] {
  return size === 1 ? [0] : seedsByLine(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** 1 for neighbouring lines, and one more for each round later that they would meet. */
const meetingRound = (line: number, other: number): number => 32 - Math.clz32(line ^ other);

/**
 * Qualifiers with the same place share a run of seeds. Within it each keeps their own,
 * unless another takes them further from those of their group who are placed already.
 */
function placeTier(
  tier: readonly Qualifier[],
  lines: readonly number[],
  placed: Map<number, Qualifier>,
  size: number,
): void {
  const rounds = Math.log2(size);
  const edges = tier.flatMap(({ group }, seed) => {
    const mates = [...placed].filter(([, other]) => other.group === group).map(([line]) => line);
    return lines.map((line, at): Edge => {
      const earliness = mates.reduce((sum, mate) => sum + 4 ** (rounds - meetingRound(line, mate)), 0);
      return [seed, tier.length + at, earliness * tier.length ** 3 + (seed - at) ** 2];
    });
  });
  const partners = cheapestMatching(2 * tier.length, edges);
  for (const [seed, qualifier] of tier.entries())
    placed.set(lines[(partners[seed] ?? 0) - tier.length] ?? 0, qualifier);
}

/** The bracket's first-round lines, top to bottom. The byes go to the top seeds. */
export function seedBracket(qualifiers: readonly Qualifier[], keepGroupsApart: boolean): Slot[] {
  const size = bracketSize(qualifiers.length);
  const seeds = seedsByLine(size);
  if (!keepGroupsApart) return seeds.map((seed) => qualifiers[seed]?.entrant ?? null);
  const placed = new Map<number, Qualifier>();
  for (const tier of Map.groupBy(qualifiers, ({ place }) => place).values()) {
    placeTier(
      tier,
      tier.map((_, at) => seeds.indexOf(placed.size + at)),
      placed,
      size,
    );
  }
  return seeds.map((_, line) => placed.get(line)?.entrant ?? null);
}
