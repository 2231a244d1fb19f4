import type { MatchReport } from '../../core/game/match/report.ts';
import { bySide } from '../../core/vocabulary.ts';
import { withScratchClub } from '../../scripts/app/scratch-club.ts';
import { onAllCores, seedsFrom } from '../cores.ts';
import { atLeast, atMost, type Measurement, percentTrue, sum } from '../measurement.ts';
import { broadcast } from './broadcast.ts';

const [FIRST_SEED, MATCHES, GOALS] = [1001, 24, 200];
const OPPONENTS = ['beginner', 'club', 'league', 'champion', 'corkscrew', 'catapult'] as const;

/** By how many bytes each report makes the club's database grow. */
const storedBytes = (reports: readonly MatchReport[]): Promise<number[]> =>
  withScratchClub(async (call, club) => {
    const both = {
      home: await call('players.add', { name: 'Home' }),
      away: await call('players.add', { name: 'Away' }),
    };
    const sides = {
      fixtureId: null,
      players: bySide((side) => [both[side].id]),
      kits: bySide((side) => both[side].kit),
    };
    const size = (): number =>
      club.read((db) => Number(db.prepare("SELECT sum(pgsize) FROM dbstat('main')").pluck().get()));
    const grown: number[] = [];
    for (const report of reports) {
      const before = size();
      await call('matches.report', { ...sides, key: crypto.randomUUID(), report });
      grown.push(size() - before);
    }
    return grown;
  });

export async function measureMatches(): Promise<Measurement[]> {
  const orders = seedsFrom(FIRST_SEED, MATCHES).map((seed, index) => ({
    seed,
    opponent: OPPONENTS[index % OPPONENTS.length] ?? 'club',
    ruleSet: index < MATCHES * (2 / 3) ? ('amateur' as const) : ('tournament' as const),
  }));
  const played = await onAllCores(import.meta.resolve('./broadcast.ts'), broadcast, orders);
  const goals = played.flatMap((match) => match.goals);
  const gains = played.map(({ ownSeconds, shownSeconds }) => 100 * (shownSeconds / ownSeconds - 1));
  const kilobytes = (await storedBytes(played.map(({ report }) => report))).map((bytes) => bytes / 1000);
  const mean = (values: readonly number[]): string => `mean ${(sum(values, Number) / values.length).toFixed(1)}`;
  const mostGoals = Math.max(...played.map(({ report }) => report.goals.length));
  const shown = goals.length >= GOALS ? percentTrue(goals) : Number.NaN;
  return [
    atLeast('Goals with ball and scorer in the picture and uncovered, %', shown, 95, `${goals.length} goals`),
    atMost(
      'Time that a match gains if nothing is skipped, at most, %',
      Math.max(...gains),
      15,
      `${mean(gains)}, ${MATCHES} matches of up to ${mostGoals} goals`,
    ),
    atMost(
      'Frames of show after a stop has begun',
      sum(played, ({ interruptions }) => interruptions),
      0,
    ),
    atMost('A stored match with its highlights, at most, kB', Math.max(...kilobytes), 60, mean(kilobytes)),
  ];
}
