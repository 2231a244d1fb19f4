import type { Bindings, KeyboardHalf } from '../../../core/api/play-settings.ts';
import { ownerOfKey } from './bindings.ts';
import type { Press } from './holds.ts';

/** Reports every bound key until the signal aborts. `onPress` answers whether somebody plays with that half. */
export function listenToKeyboard(
  bindings: Bindings,
  onPress: (half: KeyboardHalf, press: Press) => boolean,
  signal: AbortSignal,
): void {
  const onKey = (event: KeyboardEvent): void => {
    const down = event.type === 'keydown';
    const owner = ownerOfKey(bindings, event.code);
    if (!owner || (down && (event.ctrlKey || event.metaKey || event.altKey))) return;
    const press: Press = { action: owner.action, pressure: Number(down), analogue: false, time: event.timeStamp };
    if (!event.repeat && !onPress(owner.half, press)) return;
    // The kick must not also press whichever button has the focus.
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('keydown', onKey, { capture: true, signal });
  window.addEventListener('keyup', onKey, { capture: true, signal });
}
