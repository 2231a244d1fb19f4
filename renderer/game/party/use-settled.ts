import { useEffect, useState } from 'react';
import { listenToButtons } from '../input/gamepad-polling.ts';
import { LATE_PRESS_MS } from '../input/hands.ts';

/** False until the keys and gamepads have been still for a moment, since until then a press is meant for the last kick. */
export function useSettled(ms = LATE_PRESS_MS): boolean {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    if (isSettled) return;
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => setSettled(true), ms);
    };
    wait();
    window.addEventListener('keydown', wait, { capture: true, signal: listening.signal });
    listenToButtons(wait, listening.signal);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [ms, isSettled]);
  return isSettled;
}
