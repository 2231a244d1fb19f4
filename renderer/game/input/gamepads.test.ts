import { afterEach, expect, test, vi } from 'vitest';
import { DEFAULT_BINDINGS } from '../../../core/api/play-settings.ts';
import { buttonsOn, connectedGamepads, padReader } from './gamepads.ts';

const pad = (id, mapping = 'standard', axes = [0, 0, 0, 0]) => ({ id, mapping, axes, buttons: [] });

function plugIn(...slots) {
  vi.stubGlobal('navigator', { getGamepads: () => slots });
  return Object.fromEntries([...connectedGamepads()].map(([name, { id }]) => [name, id]));
}

afterEach(() => {
  plugIn();
  vi.unstubAllGlobals();
});

test('gamepads are found in any slot, and each keeps its name while the other is unplugged', () => {
  expect(plugIn(null, null, pad('a'), pad('b'))).toEqual({ 'gamepad-1': 'a', 'gamepad-2': 'b' });
  expect(plugIn(null, null, null, pad('b'))).toEqual({ 'gamepad-2': 'b' });
  expect(plugIn(pad('a'), null, null, pad('b'))).toEqual({ 'gamepad-1': 'a', 'gamepad-2': 'b' });
});

test('a headset that poses as a gamepad gives way to real ones', () => {
  expect(plugIn(pad('headset', ''), pad('a'))).toEqual({ 'gamepad-1': 'a', 'gamepad-2': 'headset' });
  expect(plugIn(pad('headset', ''), pad('a'), pad('b'))).toEqual({
    'gamepad-1': 'a',
    'gamepad-2': 'b',
    'gamepad-3': 'headset',
  });
});

test.each([
  ['standard', ['left', 'tilt-left']],
  ['', ['left']],
])('with the mapping “%s”, the first and third axes press %j', (mapping, actions) => {
  const read = padReader(DEFAULT_BINDINGS.gamepad);
  read(pad('a', mapping), 0);
  expect(read(pad('a', mapping, [-1, 0, -1, 0]), 8).flatMap(({ action }) => action ?? [])).toEqual(actions);
});

/** Reads the gamepad every so many milliseconds, with the trigger at each depth in turn. */
function squeeze(depths, mapping = 'standard', every = 10) {
  const read = padReader(DEFAULT_BINDINGS.gamepad);
  return depths.flatMap((value, index) => {
    const buttons = Object.assign([], { 7: { value, pressed: value > 0.1 } });
    return read({ ...pad('a', mapping), buttons }, every * index);
  });
}
const kicksOf = (inputs) => inputs.filter(({ kind }) => kind === 'kick').map(({ share }) => share);
const steady = (depth) => Array(20).fill(depth);
const easing = (from, to, readings) =>
  Array.from({ length: readings }, (_, at) => from + ((to - from) * (at + 1)) / readings);

test.each([
  ['a jab has full power', [0, 0.5, 1, 0.6, 0.2, 0], [1]],
  ['letting go kicks with the depth that was held', [0, 0.3, ...steady(0.53), ...easing(0.53, 0, 9)], [0.5]],
  [
    'a trigger that went too deep can be eased back',
    [0, 0.9, ...easing(0.9, 0.53, 20), ...steady(0.53), 0.2, 0],
    [0.5],
  ],
  ['easing it all the way back calls the kick off', [0, ...steady(0.8), ...easing(0.8, 0, 80)], []],
  ['so does easing back a light one', [0, ...steady(0.3), ...easing(0.3, 0, 30)], []],
  ['so does easing it back very slowly', [0, ...steady(0.5), ...easing(0.5, 0, 300)], []],
  ['one that was down as play went on kicks nothing', [...steady(1), 0], []],
])('the trigger: %s', (_, depths, shares) => {
  expect(kicksOf(squeeze(depths))).toEqual(shares.map((share) => expect.closeTo(share, 2)));
});

test('the trigger kicks on a machine that reads it only five times a second', () => {
  expect(kicksOf(squeeze([0, 1, 1, 0, 1, 0.4, 0], 'standard', 200))).toEqual([1, 1]);
  expect(kicksOf(squeeze([0, 1, 0], 'standard', 600))).toEqual([1]);
});

test('the trigger does nothing else, and its old action has the right stick’s click', () => {
  expect(squeeze([0, 1, 0]).filter(({ action }) => action)).toEqual([]);
  expect(buttonsOn(pad('a'), DEFAULT_BINDINGS.gamepad).switch).toBe(11);
  expect(buttonsOn(pad('a'), { ...DEFAULT_BINDINGS.gamepad, role: 11 })).toMatchObject({ role: 11, switch: 10 });
  expect(squeeze([0, 1, 0], '').map(({ action }) => action)).toEqual(['switch', 'switch']);
});

test('the aim stays where the stick pointed when it springs back', () => {
  const read = padReader(DEFAULT_BINDINGS.gamepad);
  const tilts = [
    [0, 0],
    [0.6, -0.8],
    [0.6, -0.8],
    [0.6, -0.5],
    [0.1, -0.1],
    [-0.2, 0.3],
    [0, 0],
  ];
  const aims = tilts.flatMap((axes, at) => read(pad('a', 'standard', axes), at)).filter(({ kind }) => kind === 'aim');
  expect(aims.at(-1).towards).toEqual({ right: 0.6, up: 0.8 });
});
