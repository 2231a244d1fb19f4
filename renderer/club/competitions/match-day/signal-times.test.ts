import { expect, it } from 'vitest';
import { NEW_CLOCK, operateClock } from '../../../../core/club/competitions/hall-clock.ts';
import { comingSignals } from './signal-times.ts';

const started = operateClock(NEW_CLOCK, 'start', 0);

it('warns of the last minute and ends the half', () => {
  expect(comingSignals(started, 0)).toEqual([
    { signal: 'last-minute', inMs: 240_000 },
    { signal: 'half-time', inMs: 300_000 },
  ]);
});

it('gives only the signals still to come after a reload', () => {
  expect(comingSignals(started, 290_000)).toEqual([{ signal: 'half-time', inMs: 10_000 }]);
  expect(comingSignals(started, 301_000)).toEqual([]);
});

it('ends the second half with full time, and is silent while it stands', () => {
  const secondHalf = operateClock(started, 'start', 400_000);
  expect(comingSignals(secondHalf, 690_000)).toEqual([{ signal: 'full-time', inMs: 10_000 }]);
  expect(comingSignals(operateClock(secondHalf, 'pause', 500_000), 500_000)).toEqual([]);
});
