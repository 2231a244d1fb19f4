import { useEffect, useReducer } from 'react';
import { type ClockReading, type HallClock, readClock } from '../../../../core/club/competitions/hall-clock.ts';
import { clockText } from '../../../../core/notation.ts';

/** The clock as it stands now, drawn again as each second turns. */
export function useClockReading(clock: HallClock): ClockReading {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const reading = readClock(clock, Date.now());
  useEffect(() => {
    if (!reading.running) return;
    const timer = setTimeout(tick, reading.remainingMs % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return reading;
}

/** Rounded up, so that 0:00 shows only at the whistle. */
export const countdownText = (remainingMs: number): string => clockText(Math.ceil(remainingMs / 1000));
