import { create } from 'zustand';

/** What the menus were last worked with. Gamepads are kept apart, in `gamepadsInUse`, and count as keys here. */
export type Arrival = 'keys' | 'mouse' | 'touch';

export const useArrival = create<Arrival>(() => 'keys');

export const arriveBy = (arrival: Arrival): void => useArrival.setState(arrival, true);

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
