import type { PlayerId } from '../club/player.ts';
import { levelSets, ranked } from './standings.ts';
import type { SeasonResult, SeasonRow, SeasonRules } from './views/club-types.ts';

export const DEFAULT_SEASON_RULES: SeasonRules = {
  placePoints: [25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2],
  otherPoints: 1,
  bestOf: null,
};

export interface SeasonPlayer {
  readonly playerId: PlayerId;
  readonly name: string;
  /** One for each event; null where they have none. */
  readonly places: readonly (number | null)[];
}

function resultsOf(places: SeasonPlayer['places'], rules: SeasonRules): (SeasonResult | null)[] {
  const results = places.map((place) =>
    place === null ? null : { place, points: rules.placePoints[place - 1] ?? rules.otherPoints, counts: false },
  );
  const bestFirst = results.filter((result) => result !== null).sort((a, b) => b.points - a.points);
  for (const result of bestFirst.slice(0, rules.bestOf ?? undefined)) result.counts = true;
  return results;
}

/** Those level on points share a rank, and keep the order they were given in. */
export function seasonRanking(players: readonly SeasonPlayer[], rules: SeasonRules): SeasonRow[] {
  const rows = players.map(({ playerId, name, places }) => {
    const results = resultsOf(places, rules);
    const points = results.reduce((sum, result) => sum + (result?.counts ? result.points : 0), 0);
    return { playerId, name, points, results };
  });
  return ranked(levelSets(rows, [(row) => row.points]));
}
