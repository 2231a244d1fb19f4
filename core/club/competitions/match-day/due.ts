import { dayIn, daysAfter } from '../../../time-zone.ts';
import { appointmentOf, appointmentOfRound, fateOf } from '../calendar.ts';
import type { Today } from '../day-of-play.ts';
import { dayTimesOf } from '../schedule.ts';
import type { Setup } from '../setup.ts';
import type { FixtureState } from '../state/fixture-state.ts';
import type { State } from '../state/state.ts';

/** Dates steer the calls to tables. A match that was not played on its day is still due on a later one. */

/** The first day on which a match is called, or null while it is postponed without a date. */
export const firstDayOf = (state: State, match: FixtureState): string | null =>
  appointmentOf(state, match.fixture)?.date ??
  (fateOf(state, match) === 'postponed' ? null : state.competition.setup.date);

/** A day that closes after midnight lasts until then, although the next one's date has come. */
export function dayInHall(setup: Setup, { now, zone }: Today): string {
  const [date, night] = [dayIn(zone, now), dayTimesOf(setup, zone).nights.find(({ from }) => now < from)];
  return night && dayIn(zone, night.to) === date ? daysAfter(date, -1) : date;
}

export const dayOfRound = (setup: Setup, stage: number, round: number): string =>
  appointmentOfRound(setup, stage, round)?.date ?? setup.date;

export function dueTest(state: State, today: Today): (match: FixtureState) => boolean {
  const day = dayInHall(state.competition.setup, today);
  return (match) => (firstDayOf(state, match) ?? '9999-99') <= day;
}

/** When the next day starts, if it is night now between two of the competition's days. */
export const morningAfter = (setup: Setup, { now, zone }: Today): number | undefined =>
  dayTimesOf(setup, zone).nights.find(({ from, to }) => from <= now && now < to)?.to;
