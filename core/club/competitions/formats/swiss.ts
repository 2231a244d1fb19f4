import { phrase } from '../../../text/phrase.ts';
import type { Clubs, Contender } from '../draw/clubs.ts';
import type { FixtureList, PlannedFixture } from '../draw/fixture-list.ts';
import { type Pair, partPairs } from '../draw/part-pairs.ts';
import { lookAhead } from '../draw/swiss-look-ahead.ts';
import { pairSwiss } from '../draw/swiss-pairing.ts';
import type { EntrantId } from '../entrant.ts';
import type { StageOf } from '../stage.ts';
import { type Holder, isEntrant } from '../state/fixture-state.ts';
import type { Batch, Newcomer, StageFormat, StageProgress } from './stage-format.ts';
import { batchesByRound, roundBatch } from './stage-format.ts';

/** Club mates are kept apart in the first three rounds, but in no more than half of all. */
const clubRounds = (rounds: number): number => Math.min(3, Math.ceil(rounds / 2));

/** The upper half of the list meets the lower half, and the last has the bye. */
function layOut(list: FixtureList, stage: number, order: readonly Contender[]): EntrantId[][] {
  const members = order.map(({ entrant }) => entrant);
  const round = { stage, group: 0, section: 'main', round: 1 } as const;
  const half = Math.floor(members.length / 2);
  const pairs = order.slice(0, half).map((upper, at): Pair => [upper, order[at + half] ?? upper]);
  for (const [at, [{ entrant: upper }, { entrant: lower }]] of partPairs(pairs).entries()) {
    list.add(at % 2 === 0 ? { ...round, home: upper, away: lower } : { ...round, home: lower, away: upper });
  }
  if (members.length % 2 === 1) list.add({ ...round, home: members.at(-1) ?? null, away: null });
  return [members];
}

/** Pairs the next round from the table as it stands. */
function nextRound(
  { index, tables, fixtures, lastRound, present }: StageProgress,
  rounds: number,
  clubs: Clubs,
): PlannedFixture[] {
  const table = (tables[0] ?? [])
    .filter(({ id }) => present.has(id))
    .map(({ id, points }) => ({
      id,
      points,
      club: lastRound < clubRounds(rounds) ? clubs.get(id) : undefined,
      opponents: new Set<EntrantId>(),
      byes: 0,
      homeLead: 0,
    }));
  const byId = new Map<Holder, (typeof table)[number]>(table.map((player) => [player.id, player]));
  for (const { fixture, ...sides } of fixtures) {
    const [home, away] = [byId.get(sides.home), byId.get(sides.away)];
    if (home && fixture.away === null && !fixture.waiting) home.byes++;
    if (!isEntrant(sides.home) || !isEntrant(sides.away)) continue;
    home?.opponents.add(sides.away);
    away?.opponents.add(sides.home);
    if (home) home.homeLead++;
    if (away) away.homeLead--;
  }
  const { pairs, bye } = lookAhead(table, pairSwiss(table), rounds - lastRound - 1);
  const round = { stage: index, group: 0, section: 'main', round: lastRound + 1 } as const;
  const matches = pairs.map(
    ([home, away]): PlannedFixture => ({
      ...round,
      home: home.id,
      away: away.id,
      ...(home.opponents.has(away.id) && { rematch: true }),
    }),
  );
  return bye ? [...matches, { ...round, home: bye.id, away: null }] : matches;
}

/** The first newcomer takes on whoever has the bye, and the others each other. One who is left over waits. */
function join(
  list: FixtureList,
  { index, fixtures, lastRound, present }: StageProgress,
  newcomers: readonly Newcomer[],
): void {
  const ids = newcomers.map(({ id }) => id);
  const bye = fixtures.find(
    ({ fixture, home, away }) => fixture.round === lastRound && away === 'bye' && present.has(home),
  );
  if (bye) {
    const { waiting: _waiting, ...fixture } = bye.fixture;
    list.fill({ ...fixture, away: ids.shift() ?? null });
  }
  for (let at = 0; at < ids.length; at += 2) {
    const [home = null, away = null] = [ids[at], ids[at + 1]];
    list.add({
      stage: index,
      group: 0,
      section: 'main',
      round: lastRound,
      home,
      away,
      ...(!away && { waiting: true }),
    });
  }
}

const roundsOf = (length: number, entrants: number): Batch[] =>
  Array.from({ length }, () => roundBatch(Math.floor(entrants / 2)));

export const swiss = ({ rounds }: StageOf['swiss']): StageFormat => ({
  hasTable: true,
  allMeet: false,
  groups: 1,
  roundByRound: { rounds, next: (stage, clubs) => nextRound(stage, rounds, clubs) },
  describe: () =>
    phrase('tournament:format.swiss.played', {
      rounds: phrase('tournament:format.swiss.rounds', { count: rounds }),
    }),
  describeSeeding: () => [phrase('tournament:format.swiss.seeded')],
  clubsApart: {
    rounds: clubRounds(rounds),
    describe: () => phrase('tournament:stage.clubsApartRounds', { count: clubRounds(rounds) }),
  },
  layOut,
  join,
  expectedBatches: ([entrants = 0]) => roundsOf(rounds, entrants),
  openBatches: ({ fixtures, playOffs, lastRound, present }) => [
    ...batchesByRound([...fixtures, ...playOffs]),
    ...roundsOf(rounds - lastRound, present.size),
  ],
});
