import { calendarDay, DAY_MS } from '../../notation.ts';
import { appointmentOf } from './calendar.ts';
import { type Competition, type Fixture, isPlayed } from './competition.ts';
import { timeOf } from './listed-league.ts';
import { isImported } from './setup.ts';
import type { State } from './state/state.ts';

/**
 * The time of play for a result that is typed in now. It is on the fixture's date if there is one, or on the date of a
 * one-day event, which is one that has tables or was created after its date. In a league that runs for months it is now.
 */
export function timeOfPlay(state: State, fixture: Fixture, createdAt: number, now: number): number {
  const { competition, matches, stages } = state;
  const { date, hall } = competition.setup;
  const [today, created] = [calendarDay(now), calendarDay(createdAt)];
  const isLeague = stages.length === 1 && stages[0]?.format.allMeet;
  const isOneDay =
    !isImported(competition.setup) && (hall.tables.length > 0 || (date < created && (!isLeague || created === today)));
  const day = appointmentOf(state, fixture)?.date ?? (isOneDay && fixture.postponedFrom === undefined ? date : today);
  if (day >= today) return now;
  // A result typed after midnight gets the time of the day's last result, so that the order of matches is kept.
  const times = matches.flatMap(({ result }) =>
    isPlayed(result) && Math.abs(result.at - timeOf(day)) < DAY_MS ? result.at : [],
  );
  return times.reduce((latest, time) => (time > latest && calendarDay(time) === day ? time : latest), timeOf(day));
}

/** An imported league is dated by its last match, so the date moves on with new results. */
export function datedByLastMatch(competition: Competition, now: number): Competition {
  const today = calendarDay(now);
  let last = '';
  for (const { date, result } of competition.fixtures) {
    const day = isPlayed(result) ? (date && date <= today ? date : calendarDay(result.at)) : '';
    if (day > last) last = day;
  }
  const { setup } = competition;
  return last === '' || last === setup.date ? competition : { ...competition, setup: { ...setup, date: last } };
}
