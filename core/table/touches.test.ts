import { expect, it } from 'vitest';
import { Touches } from './touches.ts';

const resting = { position: { x: 52, y: 0.7, z: 0 }, velocity: { x: 0, y: 0, z: 0 }, resting: true };
const struck = { ...resting, velocity: { x: 300, y: 0, z: 0 }, resting: false };
const foot = { solid: { owner: { side: 'home', part: 'figure' } }, striking: true, moving: true };
const keeper = { solid: { owner: { side: 'away', part: 'keeper' } }, striking: false, moving: false };

it.each([
  [foot, keeper],
  [keeper, foot],
])('reports the kick before the keeper whom the ball was resting against', (...touched) => {
  const contacts = new Touches().report(touched, resting, struck);
  expect(contacts.map(({ side, part }) => `${side} ${part}`)).toEqual(['home foot', 'away keeper']);
});
