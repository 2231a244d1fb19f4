import { useEffect, useState } from 'react';
import { dayIn } from '../../../core/time-zone.ts';
import { useZone } from '../../locales/format.ts';

const LOOK_MS = 10_000;

/** The club's day, which changes at midnight while the screen is open. */
export function useToday(): string {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return dayIn(useZone(), now);
}
