import { dequal } from 'dequal';
import {
  type AdjustmentsBySide,
  adjustmentsBySide,
  type ListedAdjustment,
} from '../../../core/club/competitions/listed-adjustments.ts';
import type { Pairs } from '../../../core/club/competitions/listed-league.ts';
import { isForPairs } from '../../../core/club/competitions/setup.ts';
import type { CompetitionView } from '../../../core/club/competitions/views/types.ts';
import { refusal } from '../../../core/refusal.ts';
import { pairKey } from '../read/pairs.ts';
import type { Reading } from '../read/read-file.ts';

/** The file's sides as the league knows them. */
export interface LeagueSides {
  /** From each side's name in the file to its name in the league. */
  readonly names: ReadonlyMap<string, string>;
  readonly pairs?: Pairs;
}

/** Release 1 stored each pair as one player. A league that it imported is still updated in that way. */
export function pairsToImport(
  { pairs, fixtures, findings }: Reading,
  league: CompetitionView | null,
): Pairs | undefined {
  if (!league || fixtures.length === 0 || Boolean(pairs) === isForPairs(league.setup)) return pairs;
  const isOlder = pairs && league.entrants.some(({ name }) => pairs.has(name));
  if (!isOlder) findings.refused(refusal(pairs ? 'doubles/into-singles' : 'doubles/expected', { name: league.name }));
  return undefined;
}

/** `stored` maps each player's name in the file to the name in the club. */
export function leagueSides(
  inFile: Pairs | undefined,
  stored: ReadonlyMap<string, string>,
  league: CompetitionView | null,
): LeagueSides {
  if (!inFile) return { names: stored };
  const entered = league?.entrants.map(({ players }) => players.map((player) => player?.name ?? '')) ?? [];
  const known = new Map(entered.map((pair) => [pairKey(pair), pair]));
  const names = new Map<string, string>();
  for (const [side, spelt] of inFile) {
    const pair = spelt.map((name) => stored.get(name) ?? name);
    if (!known.has(pairKey(pair))) known.set(pairKey(pair), pair);
    names.set(side, known.get(pairKey(pair))?.join(' / ') ?? side);
  }
  return { names, pairs: new Map([...known.values()].map((pair) => [pair.join(' / '), pair])) };
}

/**
 * The adjustments that differ from the stored ones. Giving the same points without a reason keeps the stored reason.
 */
export function changedAdjustments(
  listed: readonly ListedAdjustment[],
  { names }: LeagueSides,
  league: CompetitionView | null,
): AdjustmentsBySide {
  const stored = new Map(league?.entrants.map(({ name, adjustments }) => [name, adjustments]));
  const own = [...stored.keys(), ...names.values()].map((side) => [side, side] as const);
  const changed = [...adjustmentsBySide(listed, [...own, ...names])].filter(([side, wanted]) => {
    const has = stored.get(side) ?? [];
    return !dequal(
      has,
      wanted.map((one, at) => ({ ...one, reason: one.reason || (has[at]?.reason ?? '') })),
    );
  });
  return new Map(changed);
}
