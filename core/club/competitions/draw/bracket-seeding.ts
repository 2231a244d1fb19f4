import type { Qualifier, Slot } from '../competition.ts';
import type { Contender } from './clubs.ts';
import { cheapestMatching, type Edge } from './matching.ts';
import { type Pair, partPairs } from './part-pairs.ts';

const bracketSize = (entrants: number): number => 2 ** Math.ceil(Math.log2(Math.max(2, entrants)));

/** The seed, from 0, on each line of a bracket: the best meets the worst, and the best two only in the final. */
export function seedsByLine(size: number): number[] {
  return size === 1 ? [0] : seedsByLine(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** 1 for neighbouring lines, and one more for each round later that they would meet. */
const meetingRound = (line: number, other: number): number => 32 - Math.clz32(line ^ other);

/** A qualifier moves at most this many seeds to avoid their group. */
const FURTHEST_MOVE = 16;

/** The lines of a bracket as they are filled. */
class Lines {
  readonly #rounds: number;
  readonly #lineOf = new Map<Qualifier, number>();
  readonly #byGroup: Map<number, Qualifier[]>;

  constructor(qualifiers: readonly Qualifier[]) {
    this.#rounds = Math.log2(bracketSize(qualifiers.length));
    this.#byGroup = Map.groupBy(qualifiers, ({ group }) => group);
  }

  of(qualifier: Qualifier): number {
    return this.#lineOf.get(qualifier) ?? -1;
  }

  place(qualifier: Qualifier, line: number): void {
    this.#lineOf.set(qualifier, line);
  }

  /** A cost for putting someone on this line, by how early they would meet others of their group. Each round earlier weighs four times as much. */
  earliness(qualifier: Qualifier, line: number): number {
    const mates =
      this.#byGroup.get(qualifier.group)?.filter((mate) => mate !== qualifier && this.#lineOf.has(mate)) ?? [];
    return mates.reduce((sum, mate) => sum + 4 ** (this.#rounds - meetingRound(line, this.of(mate))), 0);
  }
}

/**
 * Qualifiers with the same place in their groups share a range of seeds. Each keeps their own seed,
 * unless another in the range takes them further from those of their group who are placed already.
 */
function placeTier(tier: readonly Qualifier[], free: readonly number[], lines: Lines): void {
  const edges = tier.flatMap((qualifier, seed) =>
    free.flatMap((line, at): Edge[] =>
      Math.abs(seed - at) > FURTHEST_MOVE
        ? []
        : [[seed, tier.length + at, lines.earliness(qualifier, line) * tier.length ** 3 + (seed - at) ** 2]],
    ),
  );
  const partners = cheapestMatching(2 * tier.length, edges);
  for (const [seed, qualifier] of tier.entries())
    lines.place(qualifier, free[(partners[seed] ?? 0) - tier.length] ?? 0);
}

/** Where two of one group would still meet early, qualifiers with the same place swap lines, the nearest seeds first. */
function makeRoom(tier: readonly Qualifier[], lines: Lines, hasBye: (line: number) => boolean): void {
  for (let gap = 1; gap <= FURTHEST_MOVE; gap++) {
    for (const [seed, one] of [...tier.entries()].reverse()) {
      const other = tier[seed + gap];
      if (!other || one.group === other.group) continue;
      const [own, theirs] = [lines.of(one), lines.of(other)];
      const swapped = lines.earliness(one, theirs) + lines.earliness(other, own);
      if (hasBye(own) !== hasBye(theirs) || swapped >= lines.earliness(one, own) + lines.earliness(other, theirs))
        continue;
      lines.place(one, theirs);
      lines.place(other, own);
    }
  }
}

const byLine = (qualifiers: readonly Contender[], lines: Lines): Map<number, Contender> =>
  new Map(qualifiers.map((qualifier) => [lines.of(qualifier), qualifier]));

/** Club mates are parted only where that lets no two of one group meet earlier. */
function partClubMates(qualifiers: readonly Contender[], lines: Lines, keepGroupsApart: boolean): void {
  const placed = byLine(qualifiers, lines);
  const pairs = qualifiers.flatMap((lower): Pair[] => {
    const upper = lines.of(lower) % 2 === 1 && placed.get(lines.of(lower) - 1);
    return upper ? [[upper, lower]] : [];
  });
  partPairs(pairs, (one, other) => {
    const [own, theirs] = [lines.of(one), lines.of(other)];
    const earliness = (): number =>
      keepGroupsApart ? lines.earliness(one, lines.of(one)) + lines.earliness(other, lines.of(other)) : 0;
    const before = earliness();
    lines.place(one, theirs);
    lines.place(other, own);
    if (earliness() <= before) return true;
    lines.place(one, own);
    lines.place(other, theirs);
    return false;
  });
}

/** The bracket's first-round lines, top to bottom. The byes go to the top seeds. */
export function seedBracket(qualifiers: readonly Contender[], keepGroupsApart: boolean): Slot[] {
  const seeds = seedsByLine(bracketSize(qualifiers.length));
  const hasClubs = qualifiers.some(({ club }) => club !== undefined);
  if (!keepGroupsApart && !hasClubs) return seeds.map((seed) => qualifiers[seed]?.entrant ?? null);

  const lines = new Lines(qualifiers);
  const linesBySeed = [...seeds.keys()].sort((a, b) => (seeds[a] ?? 0) - (seeds[b] ?? 0));
  if (keepGroupsApart) {
    const tiers = [...Map.groupBy(qualifiers, ({ place }) => place).values()];
    for (const tier of tiers) placeTier(tier, linesBySeed.splice(0, tier.length), lines);
    const empty = new Set(linesBySeed);
    for (const tier of tiers.toReversed()) makeRoom(tier, lines, (line) => empty.has(line ^ 1));
  } else for (const [seed, qualifier] of qualifiers.entries()) lines.place(qualifier, linesBySeed[seed] ?? 0);
  if (hasClubs) partClubMates(qualifiers, lines, keepGroupsApart);
  const placed = byLine(qualifiers, lines);
  return seeds.map((_, line) => placed.get(line)?.entrant ?? null);
}
