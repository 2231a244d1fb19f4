import { z } from 'zod';
import { refusal } from '../../refusal.ts';
import { nameKey, tidyName } from '../people/player.ts';
import type { Competition } from './competition.ts';
import type { Adjustment, EntrantId } from './entrant.ts';
import { LIMITS } from './limits.ts';

/** Points to add or deduct, for a side that is known only by its name. */
export const listedAdjustmentSchema = z.object({
  name: z.string(),
  points: z.int().min(-LIMITS.adjustedPoints).max(LIMITS.adjustedPoints),
  reason: z.string().max(LIMITS.reason).default(''),
});
export type ListedAdjustment = z.output<typeof listedAdjustmentSchema>;

/** Each side's complete list of adjustments. A side that is listed with 0 points gets an empty one. */
export type AdjustmentsBySide = ReadonlyMap<string, readonly Adjustment[]>;

/** `spellings` pairs each name that a side may be called by with the side's own name. */
export function adjustmentsBySide(
  listed: readonly ListedAdjustment[],
  spellings: readonly (readonly [called: string, side: string])[],
): AdjustmentsBySide {
  const sides = new Map(listed.length > 0 ? spellings.map(([called, side]) => [nameKey(called), side]) : []);
  const adjusted = new Map<string, Adjustment[]>();
  for (const { name, points, reason } of listed) {
    const side = sides.get(nameKey(name));
    if (side === undefined) throw refusal('adjust-unknown', { name: tidyName(name) });
    const own = points === 0 ? [] : [{ stage: 0, points, reason: tidyName(reason) }];
    adjusted.set(side, [...(adjusted.get(side) ?? []), ...own]);
  }
  return adjusted;
}

export function withAdjustments(
  league: Competition,
  adjusted: AdjustmentsBySide,
  entrantOf: (side: string) => EntrantId,
): Competition {
  if (adjusted.size === 0) return league;
  const byEntrant = new Map([...adjusted].map(([side, own]) => [entrantOf(side), own]));
  const entrants = league.entrants.map((entrant) => {
    const own = byEntrant.get(entrant.id);
    return own ? { ...entrant, adjustments: own.length > 0 ? own : undefined } : entrant;
  });
  return { ...league, entrants };
}
