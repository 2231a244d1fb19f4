import { expect, test } from 'vitest';
import { DEFAULT_BINDINGS, KEYBOARD_HALVES } from '../../../core/api/play-settings.ts';
import { isReservedKey, rebindButton, rebindKey } from './bindings.ts';
import { padReader } from './gamepads.ts';
import { keyLabel } from './key-labels.ts';

test('the standard keys all differ, and a laptop has every one of them', () => {
  const codes = KEYBOARD_HALVES.flatMap((half) => Object.values(DEFAULT_BINDINGS[half]));
  expect(new Set(codes).size).toBe(codes.length);
  expect(codes.filter((code) => code.startsWith('Numpad') || isReservedKey(code))).toEqual([]);
});

test('a key or button that is taken changes places with the old one', () => {
  const keys = rebindKey(DEFAULT_BINDINGS, { half: 'keys-left', action: 'kick' }, 'ArrowUp');
  expect([keys['keys-left'].kick, keys['keys-right'].up]).toEqual(['ArrowUp', 'Space']);
  const { gamepad } = rebindButton(DEFAULT_BINDINGS, 'kick', 7);
  expect([gamepad.kick, gamepad.switch]).toEqual([7, 0]);
  expect(rebindButton(DEFAULT_BINDINGS, 'kick', 10).gamepad).toEqual({ ...DEFAULT_BINDINGS.gamepad, kick: 10 });
});

test('keys carry the labels of the layout in use', () => {
  const layout = new Map(Object.entries({ KeyW: 'z', Semicolon: 'ö', Minus: 'ß' }));
  const labels = ['KeyW', 'Semicolon', 'Minus', 'KeyA', 'ArrowUp'].map((code) => keyLabel(code, layout));
  expect(labels).toEqual(['Z', 'Ö', 'ß', 'A', '↑']);
});

test('a gamepad reports changes only, and neither drift nor a button that was already down', () => {
  const read = padReader(DEFAULT_BINDINGS.gamepad);
  const pad = (x, pressed) => ({ axes: [x, 0, 0, 0], buttons: [{ pressed }] });
  expect(read(pad(0, true), 1)).toEqual([]);
  expect(read(pad(0.15, true), 2)).toEqual([]);
  expect(read(pad(-0.52, false), 3)).toMatchObject([
    { action: 'left', pressure: expect.closeTo(0.16), analogue: true, time: 3 },
    { action: 'kick', pressure: 0 },
  ]);
});
