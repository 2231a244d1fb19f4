import { expect, test } from 'vitest';
import { createRandom } from '../../../random.ts';
import { inEnglish } from '../../../text/translate.ts';
import { Desk } from '../testing/desk.ts';
import { overviewOf } from '../views/overview.ts';
import { dealGroups } from './groups.ts';

const byLetter = (letters) => (id) => (letters[id - 1] === '.' ? null : letters[id - 1]);
const deskOf = (letters, stages, more) =>
  new Desk({ size: letters.length, clubOf: byLetter(letters), stages, ...more });
const clashesOf = (desk, stage = 0) =>
  overviewOf(desk.data).stages[stage].clashes.map(
    ({ where, club, entrants }) => `${inEnglish(where)} ${club} ${entrants.map(({ id }) => id)}`,
  );
const firstRound = ({ competition }) =>
  competition.fixtures
    .filter(({ round }) => round === 1)
    .map(({ home, away }) => [home, away].sort((a, b) => a - b).join('-'))
    .sort();
const inGroups = (groups) => [{ kind: 'round-robin', groups }];

test('two club mates in a group are parted by one swap of the lower seeds', () => {
  expect(deskOf('A....A...', inGroups(3)).competition.draws[0].groups).toEqual([
    [1, 5, 7],
    [2, 6, 8],
    [3, 4, 9],
  ]);
});

test('one swap parts two pairs where it can, though nearer swaps would part one each', () => {
  expect(deskOf('A..BB..A', inGroups(4)).competition.draws[0].groups).toEqual([
    [1, 5],
    [2, 7],
    [3, 6],
    [4, 8],
  ]);
});

test.each([
  ['the setting is off', 'A..A', { clubsApart: false }],
  ['everyone is of one club', 'AAAA', {}],
])('nobody is moved and no clash is listed when %s', (_, letters, more) => {
  const desk = deskOf(letters, inGroups(2), more);
  expect([desk.competition.draws[0].groups, clashesOf(desk)]).toEqual([
    [
      [1, 4],
      [2, 3],
    ],
    [],
  ]);
});

test('a club with more players than there are groups is spread evenly, and its clash is listed', () => {
  expect(clashesOf(deskOf('A..aA.', inGroups(2)))).toEqual(['Group A A 1,4']);
});

test('every club is spread as evenly as can be, and everyone stays in their pot', () => {
  const random = createRandom(3);
  for (let run = 0; run < 400; run++) {
    const [size, clubs] = [random.integer(4, 90), random.integer(2, 14)];
    const field = Array.from({ length: size }, (_, at) => ({
      entrant: at,
      group: 0,
      place: at + 1,
      club: random.integer(0, clubs) || undefined,
    }));
    const groups = dealGroups(field, random.integer(2, 15));
    expect(groups.flat().sort((a, b) => a - b)).toEqual([...field.keys()]);
    expect(groups.every((members) => members.every((id, pot) => Math.floor(id / groups.length) === pot))).toBe(true);
    for (let club = 1; club <= clubs; club++) {
      const counts = groups.map((members) => members.filter((id) => field[id].club === club).length);
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThan(2);
    }
  }
});

test('in a knockout the lower seed moves to the nearest line, and the byes stay with the top seeds', () => {
  expect(firstRound(deskOf('A......A', [{ kind: 'knockout' }]))).toEqual(['1-7', '2-8', '3-6', '4-5']);
  expect(firstRound(deskOf('..A..A', [{ kind: 'knockout' }]))).toEqual(['-1', '-2', '3-5', '4-6']);
});

test.each(['knockout', 'double-knockout', 'swiss'])(
  'a first round of %s has only the clashes that the largest club forces',
  (kind) => {
    const random = createRandom(5);
    for (let run = 0; run < 60; run++) {
      const letters = Array.from({ length: 16 }, () => 'AAABC'[random.integer(0, 4)]).join('');
      const largest = Math.max(...[...'ABC'].map((club) => letters.split(club).length - 1));
      expect(clashesOf(deskOf(letters, [{ kind }]))).toHaveLength(Math.max(0, largest - 8));
    }
  },
);

test('after groups, club mates are parted in the knockout, but never by a rematch of a group', () => {
  const stages = (groups) => [...inGroups(groups), { kind: 'knockout', feed: { take: 'best', from: 0, perGroup: 2 } }];
  const counts = { 2: 0, 4: 0 };
  for (let seed = 1; seed <= 30; seed++) {
    for (const groups of [2, 4]) {
      const desk = deskOf('ABCDEFABCDEF', stages(groups), { seed });
      desk.finish();
      const [{ draw }, { fixtures }] = desk.state.stages;
      for (const { home, away } of fixtures.filter(({ fixture }) => fixture.round === 1))
        expect(draw.groups.some((members) => members.includes(home) && members.includes(away))).toBe(false);
      counts[groups] += clashesOf(desk, 1).length;
    }
  }
  expect(counts[4]).toBe(0);
  expect(counts[2]).toBeGreaterThan(0);
});

test('club mates meet in none of the first three Swiss rounds, and may after them', () => {
  const letters = 'ABCD'.repeat(10);
  const desk = deskOf(letters, [{ kind: 'swiss', rounds: 7 }]);
  desk.finish();
  const rounds = desk.competition.fixtures
    .filter(({ home, away }) => letters[home - 1] === letters[away - 1])
    .map(({ round }) => round);
  expect(Math.min(...rounds)).toBe(4);
  expect(clashesOf(desk)).toEqual([]);
});
