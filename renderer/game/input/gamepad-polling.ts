import type { Device } from '../../../core/api/play-settings.ts';
import { thisWindow } from '../../api/windows.ts';
import { connectedGamepads, type Gamepads } from './gamepads.ts';

/** A gamepad sends no events, so it is read on a timer of its own: frames may be far rarer than that. */
const POLL_MILLISECONDS = 8;
const BOARD_LOCK = 'gamepads-on-the-board';

const looks = new Set<() => void>();

/** The main window reads gamepads only while it has the focus. The board never has it, so it always reads them. */
export function pollGamepads(onLook: (pads: Gamepads, time: number) => void, signal: AbortSignal): void {
  const look = (): void => {
    if (thisWindow === 'board' || document.hasFocus()) onLook(connectedGamepads(), performance.now());
  };
  const timer = setInterval(look, POLL_MILLISECONDS);
  looks.add(look);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    looks.delete(look);
  });
}

/** Call before a frame, so that it shows what a gamepad has done since the timer last looked. */
export function lookAtGamepads(): void {
  for (const look of looks) look();
}

/** Until the signal aborts or the board closes, the organiser's window leaves the gamepads' buttons alone. */
export function reserveForBoard(signal: AbortSignal): void {
  const released = new Promise((resolve) => signal.addEventListener('abort', resolve));
  void navigator.locks.request(BOARD_LOCK, { mode: 'shared' }, () => released);
}

export async function areGamepadsOurs(): Promise<boolean> {
  return thisWindow === 'board' || !(await navigator.locks.query()).held?.some(({ name }) => name === BOARD_LOCK);
}

/** Reports each button of any gamepad as it goes down. */
export function listenToButtons(onButton: (button: number, device: Device) => void, signal: AbortSignal): void {
  const pressedOn = (pads: Gamepads): Map<Device, boolean[]> =>
    new Map([...pads].map(([device, { buttons }]) => [device, buttons.map(({ pressed }) => pressed)]));
  let before = pressedOn(connectedGamepads());
  pollGamepads((pads) => {
    const now = pressedOn(pads);
    for (const [device, buttons] of now) {
      for (const [button, pressed] of buttons.entries()) {
        if (!pressed || before.get(device)?.[button]) continue;
        void areGamepadsOurs().then((ours) => ours && !signal.aborted && onButton(button, device));
      }
    }
    before = now;
  }, signal);
}
