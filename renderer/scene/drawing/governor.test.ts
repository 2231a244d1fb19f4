import { expect, test } from 'vitest';
import { Governor, qualityBelow } from './governor.ts';

function struggles(idleRate, busyRates) {
  const governor = new Governor();
  for (let frame = 0; frame < 30; frame++) governor.struggles(1 / idleRate, false);
  return Array.from({ length: 200 }, (_, frame) =>
    governor.struggles(1 / busyRates[frame % busyRates.length], true),
  ).includes(true);
}

test.each([
  ['keeps up with the display', 60, [60], false],
  ['halves the frame rate', 60, [30], true],
  ['hitches now and then', 60, [60, 60, 60, 4], false],
  ['keeps up with a 30 Hz television', 30, [30], false],
  ['is smooth, though slower than a 144 Hz display', 144, [72], false],
])('drawing that %s', (_, idleRate, busyRates, drops) => {
  expect(struggles(idleRate, busyRates)).toBe(drops);
});

test('quality steps down one level at a time, and no further than the lowest', () => {
  expect((['high', 'medium', 'low'] as const).map(qualityBelow)).toEqual(['medium', 'low', 'low']);
});
