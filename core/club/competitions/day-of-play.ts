import { calendarDay, DAY_MS } from '../../notation.ts';
import { appointmentOf } from './calendar.ts';
import type { Competition, Fixture } from './competition.ts';
import { isPlayed } from './competition.ts';
import { timeOf } from './listed-league.ts';
import { isImported } from './setup.ts';
import type { State } from './state/state.ts';

/**
 * When a result that is typed in now was played. A fixture's own date counts, and so does that of an event of one day:
 * one with tables, or one that was entered after its date. A league that runs for months is played as it is typed.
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
  // A night that runs past midnight keeps its order.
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
