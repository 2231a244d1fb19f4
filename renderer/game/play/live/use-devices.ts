import { useEffect } from 'react';
import { type Bindings, type Device, GAMEPADS, KEYBOARD_HALVES } from '../../../../core/api/play-settings.ts';
import { SEAT_IDS, type SeatId } from '../../../../core/api/seats.ts';
import { useSettings } from '../../../api/settings.ts';
import { thisWindow } from '../../../api/windows.ts';
import { PAUSE_BUTTON, PAUSE_KEY } from '../../input/bindings.ts';
import { listenToButtons, pollGamepads } from '../../input/gamepad-polling.ts';
import { absentGamepads, padReader } from '../../input/gamepads.ts';
import { listenToKeyboard } from '../../input/keyboard.ts';
import { claimGamepads } from '../../input/menus/use-gamepad-menus.ts';
import { type LiveControls, type Seats, useHud, useLive } from './live-state.ts';
import { devicesOf } from './seating.ts';

const seatWith = (seats: Seats, device: Device): SeatId | undefined =>
  SEAT_IDS.find((seat) => devicesOf(seats)[seat] === device);

/** Someone who has the keyboard to themselves may use both halves. */
const keyboardSeat = (seats: Seats, half: Device): SeatId | undefined =>
  [half, ...KEYBOARD_HALVES].map((device) => seatWith(seats, device)).find((seat) => seat !== undefined);

function listenToPlayers(live: LiveControls, seats: Seats, bindings: Bindings, signal: AbortSignal): void {
  listenToKeyboard(
    bindings,
    (half, press) => {
      const seat = keyboardSeat(seats, half);
      if (seat) live.press(seat, press);
      return seat !== undefined;
    },
    signal,
  );
  for (const device of GAMEPADS) {
    const seat = seatWith(seats, device);
    if (!seat) continue;
    const read = padReader(bindings.gamepad);
    pollGamepads((pads, time) => {
      const pad = pads.get(device);
      for (const press of pad ? read(pad, time) : []) live.press(seat, press);
    }, signal);
  }
}

/** Whether losing the focus pauses the match: not for computers or phones, and on the board only for the keyboard. */
const needsFocus = (device: Device | null): boolean =>
  device !== null && device !== 'phone' && (thisWindow === 'main' || KEYBOARD_HALVES.some((half) => half === device));

function listenForPauses(live: LiveControls, seats: Seats, signal: AbortSignal): void {
  const onKey = ({ code, repeat }: KeyboardEvent): void => {
    if (code !== PAUSE_KEY || repeat) return;
    if (live.store.getState().interlude) live.skip();
    else live.pause('asked');
  };
  window.addEventListener('keydown', onKey, { signal });
  listenToButtons((button) => button === PAUSE_BUTTON && live.pause('asked'), signal);
  // Where Esc leaves fullscreen, the page never hears of the key.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || live.pause('asked'), { signal });
  if (Object.values(devicesOf(seats)).some(needsFocus)) {
    window.addEventListener('blur', () => live.pause('focus'), { signal });
    if (!document.hasFocus()) live.pause('focus');
  }
  const checkPads = (): void => {
    if (absentGamepads().some((device) => seatWith(seats, device))) live.pause('gamepad');
  };
  window.addEventListener('gamepaddisconnected', checkPads, { signal });
  checkPads();
}

/** Gives the keyboard and the gamepads to the match while it runs, and back to the menus when it does not. */
export function useDevices(): void {
  const { live, seats } = useLive();
  const [{ bindings }] = useSettings('play');
  const running = useHud(({ pause, over }) => pause === null && !over);
  useEffect(() => {
    if (!running) return;
    const listening = new AbortController();
    claimGamepads(listening.signal);
    listenToPlayers(live, seats, bindings, listening.signal);
    listenForPauses(live, seats, listening.signal);
    return () => listening.abort();
  }, [running, live, seats, bindings]);
}
