import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { restoredBounds } from './placement.ts';

const LAPTOP = { x: 0, y: 25, width: 1366, height: 743 };
const MONITOR = { x: -1920, y: 0, width: 1920, height: 1080 };
const isInside = (inner, outer) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

test('a window returns to its place, or to the laptop once its monitor is gone', () => {
  const last = { x: -1500, y: 100, width: 1000, height: 700 };
  expect(restoredBounds(last, LAPTOP, [LAPTOP, MONITOR])).toEqual(last);
  expect(restoredBounds(last, LAPTOP, [LAPTOP])).toEqual({ x: 183, y: 46, width: 1000, height: 700 });
});

test('wherever it was, it comes back wholly on one display', async () => {
  const [place, size] = [fc.integer({ min: -4000, max: 4000 }), fc.integer({ min: 1, max: 4000 })];
  const last = fc.option(fc.record({ x: place, y: place, width: size, height: size }), { nil: undefined });
  const areas = [LAPTOP, MONITOR];
  await fc.assert(
    fc.property(last, (bounds) => areas.some((area) => isInside(restoredBounds(bounds, LAPTOP, areas), area))),
    { seed: 1, numRuns: 500 },
  );
});
