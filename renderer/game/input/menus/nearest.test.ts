import { expect, test } from 'vitest';
import { nearestTowards } from './nearest.ts';

const box = (left, top, width = 100) => ({ left, top, right: left + width, bottom: top + 40 });
const FORM = {
  first: box(0, 0),
  second: box(100, 0),
  farRight: box(600, 0),
  wide: box(0, 60, 200),
  last: box(600, 200),
};

test.each([
  ['first', 'right', 'second'],
  ['second', 'right', 'farRight'],
  ['second', 'down', 'wide'],
  ['wide', 'up', 'first'],
  ['wide', 'down', 'last'],
  ['first', 'up', undefined],
])('from %s, %s leads to %s', (from, direction, to) => {
  expect(Object.keys(FORM)[nearestTowards(direction, FORM[from], Object.values(FORM))]).toBe(to);
});
