import { useEffect, useEffectEvent } from 'react';
import { PAUSE_BUTTON } from './bindings.ts';
import { listenToButtons } from './gamepads.ts';

/** Start on any gamepad does the screen's main thing, so that nobody has to leave the sofa between matches. */
export function useStartButton(onPress: () => void, isActive = true): void {
  const press = useEffectEvent(onPress);
  useEffect(() => {
    if (!isActive) return;
    const listening = new AbortController();
    listenToButtons((button) => button === PAUSE_BUTTON && press(), listening.signal);
    return () => listening.abort();
  }, [isActive]);
}
