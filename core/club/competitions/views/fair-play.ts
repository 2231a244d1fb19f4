import { FOUL_KINDS, type FoulKind, SIDES } from '../../../vocabulary.ts';
import { isPlayed } from '../competition.ts';
import type { MatchFoul } from '../score.ts';
import { levelSets, ranked } from '../standings.ts';
import { entrantsOn } from '../state/fixture-state.ts';
import { type CompetitionData, named } from './competition-data.ts';
import type { FairPlayRow } from './types.ts';

export const noFouls = (): Record<FoulKind, number> =>
  Object.fromEntries(FOUL_KINDS.map((kind) => [kind, 0])) as Record<FoulKind, number>;

/** Everyone who has played, by fewest fouls a match. */
export function fairPlayRows(data: CompetitionData, fouls: readonly MatchFoul[]): FairPlayRow[] {
  const byMatch = Map.groupBy(fouls, ({ matchId }) => matchId);
  const rows = new Map(
    [...data.state.entrants.keys()].map((id) => [
      id,
      { entrant: named(data, id), played: 0, fouls: 0, byKind: noFouls() },
    ]),
  );
  for (const match of data.state.matches) {
    const { result } = match;
    if (!isPlayed(result)) continue;
    for (const [side, id] of SIDES.flatMap((one) => entrantsOn(match, one).map((own) => [one, own] as const))) {
      const row = rows.get(id);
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
