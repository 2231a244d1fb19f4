import { levelSets, ranked } from '../competitions/standings.ts';
import type { PlayerId } from '../people/player.ts';
import type { SeasonResult, SeasonRow, SeasonRules, SeasonTiebreak } from '../views.ts';

export const DEFAULT_SEASON_RULES: SeasonRules = {
  placePoints: [25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2],
  otherPoints: 1,
  bestOf: null,
  tiebreaks: ['best-places', 'latest-event'],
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

type Unranked = Omit<SeasonRow, 'rank'>;

const placeValue = (place: number | undefined): number => -(place ?? Number.MAX_SAFE_INTEGER);

/** Each gives the figures that it compares in turn; more is better. Results that are struck out count here too. */
const TIEBREAKS: Readonly<Record<SeasonTiebreak, (results: SeasonRow['results']) => number[]>> = {
  'best-places': (results) => results.map((result) => placeValue(result?.place)).sort((a, b) => b - a),
  'most-events': (results) => [results.filter(Boolean).length],
  'latest-event': (results) => results.map((result) => placeValue(result?.place)).reverse(),
};

function breakTie(level: Unranked[], [step, ...later]: readonly SeasonTiebreak[]): Unranked[][] {
  if (level.length === 1) return [level];
  if (!step) return [level.map((row) => ({ ...row, placedBy: 'shared' }))];
  const rows = level.map((row) => ({ row, figures: TIEBREAKS[step](row.results) }));
  const sets = levelSets(
    rows,
    rows[0]?.figures.map(
      (_, at) =>
        ({ figures }) =>
          figures[at] ?? 0,
    ) ?? [],
  );
  return sets.flatMap((set) =>
    breakTie(
      set.map(({ row }) => ({ ...row, placedBy: step })),
      later,
    ),
  );
}

/** Those who share a rank keep the order they were given in. */
export function seasonRanking(players: readonly SeasonPlayer[], rules: SeasonRules): SeasonRow[] {
  const rows = players.map(({ playerId, name, places }): Unranked => {
    const results = resultsOf(places, rules);
    const points = results.reduce((sum, result) => sum + (result?.counts ? result.points : 0), 0);
    return { playerId, name, points, placedBy: null, results };
  });
  return ranked(levelSets(rows, [(row) => row.points]).flatMap((level) => breakTie(level, rules.tiebreaks)));
}
