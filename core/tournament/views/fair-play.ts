import { FOUL_KINDS, type FoulKind, SIDES, type Side } from '../../vocabulary.ts';
import { isPlayed } from '../competition.ts';
import { levelSets, ranked } from '../standings.ts';
import { named, type Sheet } from './sheet.ts';
import type { FairPlayRow } from './types.ts';

export interface MatchFoul {
  readonly matchId: number;
  readonly side: Side;
  readonly kind: FoulKind;
}

export const noFouls = (): Record<FoulKind, number> =>
  Object.fromEntries(FOUL_KINDS.map((kind) => [kind, 0])) as Record<FoulKind, number>;

/** Everyone who has played, by fewest fouls a match. */
export function fairPlayRows(sheet: Sheet, fouls: readonly MatchFoul[]): FairPlayRow[] {
  const byMatch = Map.groupBy(fouls, ({ matchId }) => matchId);
  const rows = new Map(
    [...sheet.state.entrants.keys()].map((id) => [
      id,
      { entrant: named(sheet, id), played: 0, fouls: 0, byKind: noFouls() },
    ]),
  );
  for (const { result } of sheet.state.matches) {
    if (!isPlayed(result)) continue;
    for (const side of SIDES) {
      const row = rows.get(result.between[side]);
      if (!row) continue;
      row.played++;
      row.fouls += result.fouls[side];
      for (const foul of byMatch.get(result.matchId) ?? []) if (foul.side === side) row.byKind[foul.kind]++;
    }
  }
  const played = [...rows.values()]
    .filter((row) => row.played > 0)
    .map((row) => ({ ...row, perMatch: row.fouls / row.played }));
  return ranked(levelSets(played, [({ perMatch }) => -perMatch]));
}
