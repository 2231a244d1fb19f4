import { create } from 'zustand';
import type { Device } from '../../../../core/api/play-settings.ts';

/** What the menus were last worked with. A gamepad counts as keys here. */
export type Arrival = 'keys' | 'mouse' | 'touch';

export const useArrival = create<Arrival>(() => 'keys');

const useArrivingPad = create<Device | null>(() => null);

export function arriveBy(arrival: Arrival, gamepad: Device | null = null): void {
  useArrival.setState(arrival, true);
  useArrivingPad.setState(gamepad, true);
}

/** The very device that the menus were last worked with. */
export function useDeviceOfMenus(): Device {
  const arrival = useArrival();
  return useArrivingPad() ?? (arrival === 'keys' ? 'keys-left' : 'pointer');
}

const MENU_KEYS = /^(Tab|Enter| |Arrow\w+)$/;

/** Someone who plays by mouse still types a name, and changes windows with Alt and Tab. */
function worksMenus({ isTrusted, key, target, altKey, metaKey }: KeyboardEvent): boolean {
  const isTyping = target instanceof HTMLInputElement && target.type === 'text';
  return isTrusted && MENU_KEYS.test(key) && !isTyping && !altKey && !metaKey;
}

export function listenForArrival(signal: AbortSignal): void {
  const options = { capture: true, signal };
  window.addEventListener('keydown', (event) => worksMenus(event) && arriveBy('keys'), options);
  // On release, so that the screen does not change under a button that is being pressed.
  window.addEventListener(
    'pointerup',
    ({ pointerType }) => arriveBy(pointerType === 'touch' ? 'touch' : 'mouse'),
    options,
  );
}
