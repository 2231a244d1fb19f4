import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import type { Judge } from '../judge.ts';
import type { Snapshot } from '../snapshot.ts';

/** The wins are counted here from the matches' winners, and compared with what the app says of the series. */
function checkSeries(judge: Judge, matches: readonly FixtureView[]): void {
  const wins = { home: 0, away: 0 };
  for (const [at, { id, status, winner, series }] of matches.entries()) {
    if (status === 'played' && winner) wins[winner]++;
    const isOver = status === 'walkover' || 2 * Math.max(wins.home, wins.away) > (series?.bestOf ?? 1);
    const goesOn = status === 'played' && !isOver;
    judge.same(at < matches.length - 1, goesOn, 'A series has another match exactly while it is undecided.', `${id}`);
    judge.same(series?.wins, wins, 'A series counts the wins of its matches.', `${id}`);
  }
}

/** Of any two pairings, the one with the better upper seed has the worse lower one. */
function checkReseeded(judge: Judge, round: readonly FixtureView[]): void {
  const pairs = round
    .map((match) => SIDES.map((side) => match[side].seed ?? 0))
    .filter((seeds) => seeds.every(Boolean));
  const lower = pairs.sort((a, b) => Math.min(...a) - Math.min(...b)).map((seeds) => Math.max(...seeds));
  judge.same(
    lower,
    lower.toSorted((a, b) => b - a),
    'In a round that is seeded afresh, the best left meets the worst.',
  );
}

export function checkKnockouts(judge: Judge, { view, fixtures }: Snapshot): void {
  const inSeries = fixtures.filter(({ series }) => series);
  for (const matches of Map.groupBy(inSeries, ({ stage, number }) => `${stage} ${number}`).values())
    checkSeries(judge, matches);
  const reseeded = fixtures.filter(({ stage, round, gameRound, home }) => {
    const options = view.setup.stages[stage];
    return options?.kind === 'knockout' && options.reseed && round > 1 && gameRound === null && !home.source;
  });
  for (const round of Map.groupBy(reseeded, (one) => `${one.stage} ${one.round}`).values()) checkReseeded(judge, round);
}
