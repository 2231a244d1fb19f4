import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOARD } from '../../../core/game/table/dimensions.ts';
import { distanceToBox, length, spanning, subtract, vector } from '../../../core/game/table/space.ts';
import { eyeOf } from '../scene/camera/framing.ts';
import { moved, orbitFrom, orbitView } from './orbit.ts';

const between = (low, high) => fc.integer({ min: low * 100, max: high * 100 }).map((value) => value / 100);
const [x, z, rail] = [BOARD.length / 2, BOARD.width / 2, BOARD.railThickness];
const RAILS = [-1, 1].flatMap((sign) => [
  spanning([sign * x, sign * (x + rail)], [0, BOARD.railHeight], [-z - rail, z + rail]),
  spanning([-x - rail, x + rail], [0, BOARD.railHeight], [sign * z, sign * (z + rail)]),
]);

test('however it is turned, the free camera keeps clear of the felt and the rails, also of a ball that has left the table', () => {
  const ball = fc.record({ x: between(-x - 9, x + 9), y: between(-3, 4), z: between(-z - 9, z + 9) });
  const move = fc.record({ right: between(-7, 7), up: between(-3, 1), closer: between(0.1, 9) });
  const property = fc.property(ball, fc.array(move, { minLength: 1, maxLength: 3 }), (at, moves) => {
    const eye = eyeOf(orbitView(moves.reduce(moved, { yaw: 0, pitch: 0.3, distance: 30 }), at));
    expect(Math.min(eye.y, ...RAILS.map((box) => distanceToBox(eye, box)))).toBeGreaterThan(1.5);
  });
  fc.assert(property, { seed: 24, numRuns: 3000 });
});

test('the free camera starts where the directed one stands, and has the ball in the middle', () => {
  const [eye, ball] = [vector(5, 14, 22), vector(30, 0.8, -4)];
  const view = orbitView(orbitFrom(eye, ball), ball);
  expect(length(subtract(eyeOf(view), eye))).toBeCloseTo(0);
  expect(view.focus).toEqual(ball);
});

test('turning right moves the camera to its own right', () => {
  const eye = eyeOf(orbitView(moved({ yaw: 0, pitch: 0.5, distance: 30 }, { right: 0.2 }), vector(0, 1, 0)));
  expect(eye.z).toBeGreaterThan(0);
});
