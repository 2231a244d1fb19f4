import { expect, test } from 'vitest';
import { seasonRanking } from './season.ts';

const players = Object.entries({ A: [2, 2, null], B: [3, 1, null], C: [1, 3, null], D: [3, 3, 2] }).map(
  ([name, places], at) => ({ playerId: at + 1, name, places }),
);

test.each([
  [[], '1A 1B 1C 1D', 'shared'],
  [['best-places'], '1B 1C 3A 4D', 'shared'],
  [['best-places', 'latest-event'], '1B 2C 3A 4D', 'latest-event'],
  [['most-events', 'latest-event'], '1D 2B 3A 4C', 'most-events'],
])('those level on season points are parted by %j', (tiebreaks, order, placedBy) => {
  const rows = seasonRanking(players, { placePoints: [3, 2, 1], otherPoints: 0, bestOf: null, tiebreaks });
  expect([rows.map(({ rank, name }) => `${rank}${name}`).join(' '), rows[0].placedBy]).toEqual([order, placedBy]);
});
