import { useEffect } from 'react';
import { DEFAULT_BINDINGS, type Device } from '../../../../core/api/play-settings.ts';
import { thisWindow } from '../../../api/windows.ts';
import { useRoutePath } from '../../../ui/navigation.ts';
import { areGamepadsOurs, pollGamepads, reserveForBoard } from '../gamepad-polling.ts';
import { hasKnownLayout, type PadState } from '../gamepads.ts';
import { arriveBy, listenForArrival } from './arrival.ts';
import { closeTopLayer, hideCursor, moveCursor, pressAtCursor, showCursor } from './cursor.ts';
import type { Direction } from './nearest.ts';

type Command = Direction | 'press' | 'back';

const TILT = 0.6;
const REPEAT_MS = { first: 500, next: 150 };
const CURSOR_REFRESH_MS = 100;

/** On other screens a gamepad works only if it navigated there, so that a stray press never edits a result. */
const PLAYERS_SCREENS = /^(#\/?|#\/(play|party|puzzles|learn|matches|career|coach)\b.*)?$/;

/** The gamepads used in the menus since the keyboard or mouse last was, in order of first use. */
export const gamepadsInUse = new Set<Device>();

let claims = 0;

/** Until the signal aborts, the gamepads belong to the caller and the menus ignore them. */
export function claimGamepads(signal: AbortSignal): void {
  claims++;
  signal.addEventListener('abort', () => claims--);
}

function commandOn(pad: PadState): Command | undefined {
  const [x = 0, y = 0] = pad.axes;
  const { up, down, left, right, kick, role } = DEFAULT_BINDINGS.gamepad;
  const isDown = (button: number): boolean => pad.buttons[button]?.pressed ?? false;
  const onCross = (button: number): boolean => hasKnownLayout(pad) && isDown(button);
  if (isDown(kick)) return 'press';
  if (isDown(role)) return 'back';
  if (onCross(up) || y < -TILT) return 'up';
  if (onCross(down) || y > TILT) return 'down';
  if (onCross(left) || x < -TILT) return 'left';
  return onCross(right) || x > TILT ? 'right' : undefined;
}

async function obey(command: Command, device: Device): Promise<void> {
  const isWelcome = gamepadsInUse.size > 0 || PLAYERS_SCREENS.test(location.hash);
  if (claims > 0 || !isWelcome || !(await areGamepadsOurs())) return;
  gamepadsInUse.add(device);
  arriveBy('keys', device);
  if (command === 'press') pressAtCursor();
  else if (command !== 'back') moveCursor(command);
  else if (!closeTopLayer() && thisWindow === 'main' && location.hash.length > '#/'.length) history.back();
}

function listenToMenus(signal: AbortSignal): void {
  const held = new Map<Device, { command?: Command; repeatAt: number }>();
  pollGamepads((pads, time) => {
    for (const [device, pad] of pads) {
      const command = commandOn(pad);
      const before = held.get(device);
      const isFresh = command !== before?.command;
      const repeats = command !== 'press' && command !== 'back' && time >= (before?.repeatAt ?? Infinity);
      if (!isFresh && !repeats) continue;
      // What was held down during play does not begin to repeat in the menu that follows.
      const pause = claims > 0 ? Infinity : REPEAT_MS[isFresh ? 'first' : 'next'];
      held.set(device, { command, repeatAt: time + pause });
      if (command) void obey(command, device);
    }
  }, signal);

  const refresh = (): void => (gamepadsInUse.size > 0 && claims === 0 ? showCursor() : hideCursor());
  const timer = setInterval(refresh, CURSOR_REFRESH_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  for (const type of ['keydown', 'pointerdown']) {
    window.addEventListener(type, ({ isTrusted }) => isTrusted && gamepadsInUse.clear(), { capture: true, signal });
  }
}

/** The stick or D-pad moves a cursor over the screen's controls, A presses and B goes back. */
export function useGamepadMenus(): void {
  const isActive = useRoutePath().startsWith('/play/') || thisWindow === 'main';
  useEffect(() => {
    if (!isActive) return;
    const listening = new AbortController();
    if (thisWindow === 'board') reserveForBoard(listening.signal);
    listenToMenus(listening.signal);
    listenForArrival(listening.signal);
    return () => listening.abort();
  }, [isActive]);
}
