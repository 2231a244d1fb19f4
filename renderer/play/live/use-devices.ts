import { useEffect } from 'react';
import { type Bindings, type Device, GAMEPADS, KEYBOARD_HALVES } from '../../../core/api/play-settings.ts';
import { SIDES, type Side } from '../../../core/vocabulary.ts';
import { useSettings } from '../../api/settings.ts';
import { thisWindow } from '../../api/windows.ts';
import { PAUSE_BUTTON, PAUSE_KEY } from '../../input/bindings.ts';
import { absentGamepads, listenToButtons, padReader, pollGamepads } from '../../input/gamepads.ts';
import { listenToKeyboard } from '../../input/keyboard.ts';
import { type LiveControls, type Seats, useLive, useLiveState } from './live-state.ts';

const sideWith = (seats: Seats, device: Device): Side | undefined =>
  SIDES.find((side) => seats[side].device === device);

/** Someone who has the keyboard to themselves may use both halves. */
const keyboardSide = (seats: Seats, half: Device): Side | undefined =>
  [half, ...KEYBOARD_HALVES].map((device) => sideWith(seats, device)).find((side) => side !== undefined);

function listenToPlayers(live: LiveControls, seats: Seats, bindings: Bindings, signal: AbortSignal): void {
  listenToKeyboard(
    bindings,
    (half, press) => {
      const side = keyboardSide(seats, half);
      if (side) live.press(side, press);
      return side !== undefined;
    },
    signal,
  );
  for (const [number, device] of GAMEPADS.entries()) {
    const side = sideWith(seats, device);
    if (!side) continue;
    const read = padReader(bindings.gamepad);
    pollGamepads((pads, time) => {
      const pad = pads[number];
      for (const press of pad ? read(pad, time) : []) live.press(side, press);
    }, signal);
  }
}

/** Computers play on while the organiser works in another window, and so do gamepads on the board's display. */
const needsFocus = (device: Device | null): boolean =>
  device !== null && !(thisWindow === 'board' && GAMEPADS.some((gamepad) => gamepad === device));

function listenForPauses(live: LiveControls, seats: Seats, signal: AbortSignal): void {
  const onKey = ({ code, repeat }: KeyboardEvent): void => {
    if (code !== PAUSE_KEY || repeat) return;
    if (live.store.getState().replaying) live.skipReplay();
    else live.pause('asked');
  };
  window.addEventListener('keydown', onKey, { signal });
  listenToButtons((button) => button === PAUSE_BUTTON && live.pause('asked'), signal);
  // Where Esc leaves fullscreen, the page never hears of the key.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || live.pause('asked'), { signal });
  if (SIDES.some((side) => needsFocus(seats[side].device))) {
    window.addEventListener('blur', () => live.pause('focus'), { signal });
    if (!document.hasFocus()) live.pause('focus');
  }
  const checkPads = (): void => {
    if (absentGamepads().some((device) => sideWith(seats, device))) live.pause('gamepad');
  };
  window.addEventListener('gamepaddisconnected', checkPads, { signal });
  checkPads();
}

/** Gives the keyboard and the gamepads to the match while it runs, and back to the menus when it does not. */
export function useDevices(): void {
  const { live, seats } = useLive();
  const [{ bindings }] = useSettings('play');
  const running = useLiveState(({ pause, over }) => pause === null && !over);
  useEffect(() => {
    if (!running) return;
    const listening = new AbortController();
    listenToPlayers(live, seats, bindings, listening.signal);
    listenForPauses(live, seats, listening.signal);
    return () => listening.abort();
  }, [running, live, seats, bindings]);
}
