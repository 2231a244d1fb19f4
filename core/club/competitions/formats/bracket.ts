import { refusal } from '../../../refusal.ts';
import { listed, type Phrase, phrase } from '../../../text/phrase.ts';
import type { Fixture, FixtureId, Slot } from '../competition.ts';
import { seedBracket } from '../draw/bracket-seeding.ts';
import { FixtureList } from '../draw/fixture-list.ts';
import { inListedOrder } from '../draw/groups.ts';
import type { BestOf, DrawMethod, SeriesRound } from '../stage.ts';
import type { FixtureState, Holder } from '../state/fixture-state.ts';
import { hasEnteredResult, isAtTable, leadingTo } from '../state/fixture-state.ts';
import { type KnockoutTerms, resolveFixtures } from '../state/resolve.ts';
import { batchesByRound, type Newcomer, type StageFormat, type StageProgress } from './stage-format.ts';

/** What the single and the double knockout have in common. */

export const winners = (ids: readonly FixtureId[]): Slot[] => ids.map((winnerOf) => ({ winnerOf }));
export const losers = (ids: readonly FixtureId[]): Slot[] => ids.map((loserOf) => ({ loserOf }));

/** Adds a round in which each two neighbouring lines meet. */
export function addRound(
  list: FixtureList,
  round: Pick<Fixture, 'stage' | 'section' | 'round' | 'stakes'>,
  lines: readonly Slot[],
): FixtureId[] {
  return Array.from({ length: lines.length / 2 }, (_, pair) =>
    list.add({ ...round, group: 0, home: lines[2 * pair] ?? null, away: lines[2 * pair + 1] ?? null }),
  );
}

/** Newcomers take byes whose holder has not played yet. The lowest seed's bye goes first, and those of called players last. */
function join(list: FixtureList, { fixtures, draw }: StageProgress, newcomers: readonly Newcomer[]): void {
  const seeds = new Map<Holder, number>(draw?.qualifiers.map(({ entrant }, at) => [entrant, at]));
  const playedOn = leadingTo(fixtures, hasEnteredResult);
  const calledOn = leadingTo(fixtures, (match) => [match, ...match.games].some(isAtTable));
  const isCalled = ({ fixture }: FixtureState): number => Number(calledOn.has(fixture.id));
  const byes = fixtures
    .filter(({ fixture }) => fixture.away === null && !playedOn.has(fixture.id))
    .sort((a, b) => isCalled(a) - isCalled(b) || (seeds.get(b.home) ?? 0) - (seeds.get(a.home) ?? 0));
  for (const [at, { id }] of newcomers.entries()) {
    const bye = byes[at];
    if (!bye) throw refusal('no-free-place');
    list.fill({ ...bye.fixture, away: id });
  }
}

/** Says which of these rounds are series, and whether level matches are replayed. */
export function describeSeries(rounds: readonly SeriesRound[], bestOf: BestOf = {}, replay = false): Phrase[] {
  const lengths = [...Map.groupBy(rounds, (round) => bestOf[round] ?? 1)].filter(([length]) => length > 1);
  const main = rounds.filter((round) => round !== 'placement');
  const namesOf = (own: readonly SeriesRound[]): Phrase[] => {
    const isEveryRound = main.length > 1 && main.every((round) => own.includes(round));
    const named = isEveryRound ? (['all', ...own.filter((round) => round === 'placement')] as const) : own;
    return named.map((round) => phrase(`series:rounds.${round}`));
  };
  return [
    ...lengths.map(([length, own]) => phrase('series:rules.bestOf', { bestOf: length, rounds: listed(namesOf(own)) })),
    ...(lengths.length > 0 ? [phrase('series:rules.walkover')] : []),
    ...(replay ? [phrase('series:rules.replay')] : []),
  ];
}

/** The parts of a format that all brackets share. `addFixtures` builds the rounds from the lines of the first. */
export function bracket(
  method: DrawMethod,
  knockout: KnockoutTerms,
  addFixtures: (list: FixtureList, stage: number, lines: readonly Slot[]) => void,
): Omit<StageFormat, 'describe'> {
  return {
    hasTable: false,
    allMeet: false,
    groups: 1,
    knockout,
    describeSeeding: (fromGroups) => [
      phrase('tournament:stage.seededBracket'),
      ...(fromGroups ? [phrase('tournament:stage.groupsApart')] : []),
    ],
    clubsApart: { rounds: 1, describe: () => phrase('tournament:stage.clubsApartFirst') },
    layOut: (list, stage, order) => {
      addFixtures(list, stage, seedBracket(order, method === 'seeded' && order.some(({ group }) => group > 0)));
      return [order.map(({ entrant }) => entrant)];
    },
    join,
    expectedBatches: ([length = 0]) => {
      const list = new FixtureList(1, null);
      addFixtures(list, 0, seedBracket(inListedOrder(Array.from({ length }, (_, at) => at + 1)), false));
      return batchesByRound(resolveFixtures(list.fixtures, 0, [{ knockout }]));
    },
    openBatches: ({ fixtures }) => batchesByRound(fixtures),
  };
}
