import { useEffect, useState } from 'react';
import { LATE_PRESS_MS } from '../input/hands.ts';

/** False just after a screen has taken the table's place, while a press is still meant for the last kick. */
export function useSettled(ms = LATE_PRESS_MS): boolean {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return isSettled;
}
