import { type HallClock, readClock } from '../../../../core/club/competitions/hall-clock.ts';

export type Signal = 'kick-off' | 'last-minute' | 'half-time' | 'full-time';

const LAST_MINUTE_MS = 60_000;

/** The signals still to come in the half that is running. */
export function comingSignals(clock: HallClock, now: number): { signal: Signal; inMs: number }[] {
  const { running, phase, remainingMs } = readClock(clock, now);
  if (!running) return [];
  const end = { signal: phase === 'first-half' ? 'half-time' : 'full-time', inMs: remainingMs } as const;
  return remainingMs > LAST_MINUTE_MS ? [{ signal: 'last-minute', inMs: remainingMs - LAST_MINUTE_MS }, end] : [end];
}
