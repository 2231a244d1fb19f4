import { type BySide, bySide } from '../../../vocabulary.ts';
import type { Fixture, FixtureId, Slot } from '../competition.ts';
import { seedsByLine } from '../draw/bracket-seeding.ts';
import type { EntrantId } from '../entrant.ts';
import { type Holder, isEntrant } from './fixture-state.ts';

export interface Reseeded extends BySide<Holder> {
  readonly ranks: BySide<number>;
}

/**
 * Deals out those who have come through to a round, the best seed against the worst. Nobody is known until all are.
 * Someone who has moved up for a leaver ranks behind the qualifiers, and a line that nobody has won comes last.
 */
export function reseeded(
  round: readonly Fixture[],
  holderOf: (slot: Slot) => Holder,
  qualifiers: readonly { readonly entrant: EntrantId }[],
): [FixtureId, Reseeded][] {
  if (round.length === 0) return [];
  const seeds = new Map<Holder, number>(qualifiers.map(({ entrant }, at) => [entrant, at]));
  const seedOf = (holder: Holder): number => seeds.get(holder) ?? seeds.size + Number(!isEntrant(holder));
  const holders = round.flatMap(({ home, away }) => [holderOf(home), holderOf(away)]);
  const left = holders.includes('unknown') ? [] : holders.sort((a, b) => seedOf(a) - seedOf(b));
  const lines = seedsByLine(holders.length);
  return round.map(({ id }, at) => {
    const ranks = bySide((side) => (lines[2 * at + Number(side === 'away')] ?? 0) + 1);
    return [id, { ...bySide((side) => left[ranks[side] - 1] ?? 'unknown'), ranks }];
  });
}
