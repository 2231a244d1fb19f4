import { afterEach, expect, test, vi } from 'vitest';
import { DEFAULT_BINDINGS } from '../../../core/api/play-settings.ts';
import { connectedGamepads, padReader } from './gamepads.ts';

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
  expect(read(pad('a', mapping, [-1, 0, -1, 0]), 8).map(({ action }) => action)).toEqual(actions);
});
