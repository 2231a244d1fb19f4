import { expect, test } from 'vitest';
import { FrameRateWatch, qualityBelow } from './frame-rate.ts';

function struggles(idleRate, busyRates) {
  const frameRate = new FrameRateWatch();
  const verdicts = [];
  for (let frame = 0; frame < 200; frame++) {
    verdicts.push(frameRate.judge(1 / (verdicts.at(-1) === 'skip' ? idleRate : busyRates[frame % busyRates.length])));
  }
  return verdicts.includes('too-slow');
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
