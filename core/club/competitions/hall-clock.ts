export const CLOCK_ACTIONS = ['start', 'pause', 'reset'] as const;
export type ClockAction = (typeof CLOCK_ACTIONS)[number];

/** Stored as timestamps, so every window reads the same time and a reload loses nothing. */
export interface HallClock {
  readonly halfSeconds: number;
  /** Playing time before the current run, over both halves. */
  readonly elapsedMs: number;
  /** Null while the clock is stopped. */
  readonly runningSince: number | null;
}

/** The clock stops by itself at half-time and full time. A change of phase is the moment for a signal. */
type ClockPhase = 'ready' | 'first-half' | 'half-time' | 'second-half' | 'full-time';

export interface ClockReading {
  readonly phase: ClockPhase;
  readonly running: boolean;
  /** Left in this half; at half-time, the whole second half. */
  readonly remainingMs: number;
}

export const NEW_CLOCK: HallClock = { halfSeconds: 300, elapsedMs: 0, runningSince: null };

function stoppedAt(clock: HallClock, now: number): { elapsedMs: number; running: boolean } {
  if (clock.runningSince === null) return { elapsedMs: clock.elapsedMs, running: false };
  const half = clock.halfSeconds * 1000;
  const whistle = clock.elapsedMs < half ? half : 2 * half;
  const elapsedMs = Math.min(whistle, clock.elapsedMs + Math.max(0, now - clock.runningSince));
  return { elapsedMs, running: elapsedMs < whistle };
}

export function readClock(clock: HallClock, now: number): ClockReading {
  const half = clock.halfSeconds * 1000;
  const { elapsedMs, running } = stoppedAt(clock, now);
  if (elapsedMs < half) {
    return { phase: elapsedMs === 0 && !running ? 'ready' : 'first-half', running, remainingMs: half - elapsedMs };
  }
  const remainingMs = 2 * half - elapsedMs;
  if (remainingMs === 0) return { phase: 'full-time', running, remainingMs };
  return { phase: remainingMs === half && !running ? 'half-time' : 'second-half', running, remainingMs };
}

/** Starting after full time begins the next match. */
export function operateClock(clock: HallClock, action: ClockAction, now: number): HallClock {
  if (action === 'reset') return { ...clock, elapsedMs: 0, runningSince: null };
  const { elapsedMs } = stoppedAt(clock, now);
  if (action === 'pause') return { ...clock, elapsedMs, runningSince: null };
  return { ...clock, elapsedMs: elapsedMs % (2000 * clock.halfSeconds), runningSince: now };
}

/** Another length of a half resets the clock. */
export const withHalfOf = (clock: HallClock, halfSeconds = clock.halfSeconds): HallClock =>
  halfSeconds === clock.halfSeconds ? clock : { ...NEW_CLOCK, halfSeconds };
