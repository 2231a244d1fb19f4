import type { Rules } from '../core/club/competitions/rules.ts';
import type { FixtureView } from '../core/club/competitions/views/types.ts';
import { type BySide, bySide } from '../core/vocabulary.ts';

/** The goals that count in a table. A file holds these, so that the same table comes out when it is imported. */
export function countedGoals({ status, score, winner }: FixtureView, { walkoverGoals }: Rules): BySide<number> | null {
  if (status === 'played') return score?.goals ?? null;
  if (status !== 'walkover' || winner === null) return null;
  return score?.goals ?? bySide((side) => (side === winner ? walkoverGoals : 0));
}
