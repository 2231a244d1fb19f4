import { type Fixture, reopened } from '../competition.ts';
import { type FixtureState, isOpen, type SeriesStanding, winningSide } from './fixture-state.ts';

/** A series is played until one side has won more than half of `bestOf` matches. A walkover gives away all of it. */

export type SeriesTerms = Pick<SeriesStanding, 'bestOf' | 'replays'>;

const winsNeeded = (bestOf: number): number => (bestOf + 1) / 2;

/**
 * The matches of one pairing that count, in order: they end with the first that is open, or with the one that decides.
 * A level result does not stand where nothing is replayed.
 */
export function playSeries(
  first: Fixture,
  sequels: readonly Fixture[],
  terms: SeriesTerms,
  resolve: (fixture: Fixture) => FixtureState,
): FixtureState[] {
  const { bestOf, replays } = terms;
  const matches: FixtureState[] = [];
  const isSeries = bestOf > 1 || replays;
  if (!isSeries && sequels.length === 0) return [resolve(first)];
  const wins = { home: 0, away: 0 };
  for (let fixture: Fixture | undefined = first; fixture; ) {
    const entered = resolve(fixture);
    const state: FixtureState =
      entered.outcome === 'draw' && !replays ? { ...resolve(reopened(fixture)), fixture } : entered;
    if (!isSeries || state.status === 'bye' || state.status === 'unneeded') return [state];
    const [before, match] = [matches.at(-1), wins.home + wins.away + 1];
    const winner = state.status === 'played' ? winningSide(state) : null;
    if (winner) wins[winner]++;
    const decides: boolean = state.status === 'walkover' || Math.max(wins.home, wins.away) === winsNeeded(bestOf);
    fixture =
      decides || isOpen(state) ? undefined : sequels.find(({ sequel }) => sequel?.number === matches.length + 2);
    const [isReplay, table] = [before?.outcome === 'draw', before?.fixture.call?.table ?? null];
    matches.push({
      ...state,
      series: { ...terms, match, isReplay, wins: { ...wins }, decides, isLatest: !fixture, table },
    });
  }
  return matches;
}

/** It is over and has decided nothing, and the match after it is yet to be added. */
export const lacksSequel = ({ series, outcome }: FixtureState): boolean =>
  !!series && series.isLatest && !series.decides && outcome !== null;

/** Between equals, the chance that neither has got the wins that he lacks after so many matches. */
function chanceOfMore(homeLacks: number, awayLacks: number, matches: number): number {
  if (homeLacks === 0 || awayLacks === 0) return 0;
  if (matches < Math.min(homeLacks, awayLacks)) return 1;
  return (
    (chanceOfMore(homeLacks - 1, awayLacks, matches - 1) + chanceOfMore(homeLacks, awayLacks - 1, matches - 1)) / 2
  );
}

/** For an open fixture, the chance that it is played, then that of one more match, and so on. */
function chancesOf({ series }: FixtureState): number[] {
  if (!series) return [1];
  const [needed, { home, away }] = [winsNeeded(series.bestOf), series.wins];
  return Array.from({ length: series.bestOf - home - away }, (_, played) =>
    chanceOfMore(needed - home, needed - away, played),
  );
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** How many matches an open fixture will probably come to, itself included and replays aside. */
export const matchesToCome = (state: FixtureState): number => sum(chancesOf(state));

/** About this share of matches ends level. */
const LEVEL_SHARE = 0.15;

/** How many matches will probably follow one another in the longest of these open fixtures' series. */
export function longestToCome(open: readonly FixtureState[]): number {
  const all = open.map(chancesOf);
  const longest = Math.max(0, ...all.map(({ length }) => length));
  const anyGoesOn = (at: number): number => 1 - all.reduce((none, chances) => none * (1 - (chances[at] ?? 0)), 1);
  const replay = 1 - (1 - LEVEL_SHARE) ** open.filter(({ series }) => series?.replays).length;
  return sum(Array.from({ length: longest }, (_, at) => anyGoesOn(at))) + replay;
}
