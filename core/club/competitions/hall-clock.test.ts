import { expect, test } from 'vitest';
import { NEW_CLOCK, operateClock, readClock } from './hall-clock.ts';

const MINUTE = 60_000;

test('the clock stops by itself at half-time and at full time', () => {
  expect(readClock(NEW_CLOCK, 0)).toEqual({ phase: 'ready', running: false, remainingMs: 5 * MINUTE });
  const first = operateClock(NEW_CLOCK, 'start', 0);
  expect(readClock(first, 2 * MINUTE)).toEqual({ phase: 'first-half', running: true, remainingMs: 3 * MINUTE });
  expect(readClock(first, 9 * MINUTE)).toEqual({ phase: 'half-time', running: false, remainingMs: 5 * MINUTE });
  const second = operateClock(first, 'start', 9 * MINUTE);
  expect(readClock(second, 10 * MINUTE)).toEqual({ phase: 'second-half', running: true, remainingMs: 4 * MINUTE });
  expect(readClock(second, 20 * MINUTE)).toEqual({ phase: 'full-time', running: false, remainingMs: 0 });
  expect(readClock(operateClock(second, 'start', 20 * MINUTE), 21 * MINUTE).phase).toBe('first-half');
});

test('a pause holds the time, and starting twice loses none', () => {
  const paused = operateClock(operateClock(operateClock(NEW_CLOCK, 'start', 0), 'start', MINUTE), 'pause', 2 * MINUTE);
  expect(readClock(paused, 60 * MINUTE)).toEqual({ phase: 'first-half', running: false, remainingMs: 3 * MINUTE });
  expect(operateClock(paused, 'reset', 0)).toEqual(NEW_CLOCK);
});
