import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../random.ts';
import { TIEBREAKS } from './rules.ts';
import { standings } from './standings.ts';

const meetingOf = (line) => {
  const [, home, scored, conceded, away] = line.match(/(\w) (\d+):(\d+) (\w)/);
  return { home, away, goals: { home: Number(scored), away: Number(conceded) } };
};

function order(meetings, tiebreaks) {
  const ids = [...new Set(meetings.flatMap(({ home, away }) => [home, away]))].sort();
  return standings(ids, meetings, { points: [2, 1, 0], tiebreaks }).map(
    ({ id, rank, placedBy }) => `${rank}${id} ${placedBy}`,
  );
}

test.each([
  ['goal-difference', ['A 1:0 C', 'B 2:0 C']],
  ['goals-for', ['A 1:0 C', 'B 2:1 C']],
  ['wins', ['A 0:0 C', 'A 0:0 D', 'B 1:0 C']],
  ['head-to-head', ['B 1:0 A', 'A 9:0 C']],
  ['buchholz', ['A 1:0 C', 'B 1:0 D', 'D 0:0 E']],
])('%s parts two who are level, and each row says so', (rule, lines) => {
  expect(order(lines.map(meetingOf), [rule]).slice(0, 2)).toEqual([`1B ${rule}`, `2A ${rule}`]);
  expect(order(lines.map(meetingOf), []).slice(0, 2)).toEqual(['1A shared', '1B shared']);
});

test('fewest fouls parts a draw', () => {
  expect(order([{ ...meetingOf('A 1:1 B'), fouls: { home: 2, away: 1 } }], ['fewest-fouls'])).toEqual([
    '1B fewest-fouls',
    '2A fewest-fouls',
  ]);
});

test('head-to-head starts again for a smaller set that it leaves tied', () => {
  const lines = ['C 2:1 B', 'B 3:2 A', 'A 2:1 C'];
  const again = ['B 1:0 A', 'A 2:1 C', 'C 1:0 B', 'A 0:0 C', 'B 1:1 C', 'A 0:0 B'];
  expect(order(lines.map(meetingOf), ['head-to-head'])).toEqual([
    '1B head-to-head',
    '2A head-to-head',
    '3C head-to-head',
  ]);
  expect(order(again.map(meetingOf), ['head-to-head'])).toEqual([
    '1C head-to-head',
    '2B head-to-head',
    '3A head-to-head',
  ]);
});

test('the order of players and results never matters', async () => {
  const side = fc.constantFrom(...'ABCDEF');
  const meeting = fc
    .record({ home: side, away: side, goals: fc.record({ home: fc.nat(2), away: fc.nat(2) }) })
    .filter(({ home, away }) => home !== away);
  const property = fc.property(
    fc.array(meeting, { maxLength: 20 }),
    fc.shuffledSubarray([...TIEBREAKS]),
    fc.nat(),
    (meetings, tiebreaks, seed) => {
      const { shuffled } = createRandom(seed);
      const table = (ids, list) =>
        standings(ids, list, { points: [3, 1, 0], tiebreaks }).sort((a, b) => a.id.localeCompare(b.id));
      expect(table(shuffled([...'ABCDEF']), shuffled(meetings))).toEqual(table([...'ABCDEF'], meetings));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
