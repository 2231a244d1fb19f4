import { expect, test } from 'vitest';
import { vector } from '../../../../core/game/table/space.ts';
import { Trail } from './trail.ts';

function trailAfter(...frames) {
  const trail = new Trail();
  for (const [x, moving, seconds = 0.1] of frames) trail.follow(vector(x, 0.5, 0), moving, seconds);
  return trail.points.map(({ x }) => x);
}

test('a trail starts where the ball lay, however far it flies in one frame', () => {
  expect(trailAfter([0, false], [50, true], [52, true])).toEqual([0, 50, 52]);
});

test('a ball that is set down elsewhere draws no line to its new place', () => {
  expect(trailAfter([0, false], [50, true], [-20, false])).toEqual([0, 50]);
  expect(trailAfter([0, false], [50, true], [-20, false], [-15, true])).toEqual([-20, -15]);
});

test('a trail fades away, so that a still table needs no painting', () => {
  expect(trailAfter([0, false], [50, true], [50, false, 1])).toEqual([]);
});
