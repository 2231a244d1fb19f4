import { expect, test } from 'vitest';
import { Desk } from '../testing/desk.ts';
import { seedBracket } from './bracket-seeding.ts';
import { pairSwiss } from './swiss-pairing.ts';

const ids = (count) => Array.from({ length: count }, (_, at) => at + 1);

test.each([1, 2, 3])('a round robin of %i legs has every pair that often, with home and away in balance', (legs) => {
  for (let size = 2; size <= 17; size++) {
    const { fixtures } = new Desk({ size, stages: [{ kind: 'round-robin', legs }] }).competition;
    const meetings = Map.groupBy(fixtures, ({ home, away }) => [home, away].sort().join());
    expect([...meetings.values()].map(({ length }) => length)).toEqual(Array((size * (size - 1)) / 2).fill(legs));
    const leads = ids(size).map((id) =>
      fixtures.reduce((lead, { home, away }) => lead + (home === id) - (away === id), 0),
    );
    expect(Math.max(...leads.map(Math.abs))).toBe((legs * (size - 1)) % 2);
  }
});

test('seeds are dealt to groups back and forth, and a draw by lot follows its seed', () => {
  const groups = (draw, seed) =>
    new Desk({ size: 8, seed, stages: [{ kind: 'round-robin', groups: 3, draw }] }).competition.draws[0].groups;
  expect(groups('seeded', 1)).toEqual([
    [1, 6, 7],
    [2, 5, 8],
    [3, 4],
  ]);
  expect(groups('lot', 1)).toEqual(groups('lot', 1));
  expect(groups('lot', 1)).not.toEqual(groups('lot', 2));
});

test('byes go to the top seeds', () => {
  const { fixtures } = new Desk({ size: 11, stages: [{ kind: 'knockout' }] }).competition;
  expect(
    fixtures
      .filter(({ away }) => away === null)
      .map(({ home }) => home)
      .sort(),
  ).toEqual([1, 2, 3, 4, 5]);
});

test('in a double knockout everyone but the winner loses exactly twice', () => {
  for (let size = 2; size <= 20; size++) {
    const desk = new Desk({ size, seed: size, stages: [{ kind: 'double-knockout' }] });
    desk.finish();
    const losers = desk.state.matches
      .filter(({ status }) => status === 'played')
      .map((match) => (match.outcome === 'home' ? match.away : match.home));
    const [fewest, ...others] = ids(size)
      .map((id) => losers.filter((loser) => loser === id).length)
      .sort();
    expect(fewest).toBeLessThan(2);
    expect(others).toEqual(Array(size - 1).fill(2));
  }
});

const field = (count, met) =>
  ids(count).map((id) => ({
    id,
    points: 0,
    byes: 0,
    homeLead: 0,
    opponents: new Set(met.filter((pair) => pair.includes(id)).flat()),
  }));
const pairsOf = ({ pairs }) => pairs.map((pair) => pair.map(({ id }) => id).join('-'));

test('after A-B, C-D, A-C and B-D come A-D and B-C', () => {
  expect(
    pairsOf(
      pairSwiss(
        field(4, [
          [1, 2],
          [3, 4],
          [1, 3],
          [2, 4],
        ]),
      ),
    ),
  ).toEqual(['1-4', '2-3']);
});

test('the bye moves up the table when the lowest would force a rematch', () => {
  const round = pairSwiss(field(3, [[1, 2]]));
  expect([round.bye.id, ...pairsOf(round)]).toEqual([2, '1-3']);
});

test('the Swiss window widens until it reaches the only opponent left', () => {
  const round = pairSwiss(
    field(
      100,
      ids(99).map((other) => [1, other]),
    ),
  );
  expect(pairsOf(round)).toContain('1-100');
  expect(round.pairs).toHaveLength(50);
});

test('Swiss pairs within score groups, across the stretches of a long table', () => {
  const table = field(300, []).map((player) => ({ ...player, points: Math.floor((300 - player.id) / 30) }));
  expect(pairSwiss(table).pairs.filter(([home, away]) => home.points === away.points)).toHaveLength(150);
});

test.each([
  [6, 4],
  [6, 5],
  [7, 7],
  [8, 7],
  [10, 8],
  [12, 11],
  [16, 15],
])('a Swiss of %i over %i rounds never has a rematch or a second bye', (size, rounds) => {
  for (let seed = 1; seed <= (size > 10 ? 4 : 25); seed++) {
    const desk = new Desk({ size, seed, stages: [{ kind: 'swiss', rounds }] });
    desk.finish();
    const pairs = desk.competition.fixtures.map(({ home, away }) => [home, away].sort().join());
    expect(new Set(pairs).size).toBe(rounds * Math.ceil(size / 2));
  }
});

test.each([0, 1, 2])(
  'the best second, from group %i of three, can meet that group’s winner only in the final',
  (group) => {
    const qualifiers = [0, 1, 2, group].map((from, at) => ({ entrant: at + 1, group: from, place: at < 3 ? 1 : 2 }));
    const lines = seedBracket(qualifiers, true);
    expect(lines.toSorted()).toEqual([1, 2, 3, 4]);
    expect(lines.indexOf(4) < 2).toBe(lines.indexOf(group + 1) >= 2);
  },
);
