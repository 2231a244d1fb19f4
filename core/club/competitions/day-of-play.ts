import { DAY_MS } from '../../notation.ts';
import { refusal } from '../../refusal.ts';
import { dayIn, daysAfter, momentIn } from '../../time-zone.ts';
import { appointmentOf, daysOfPlay, fateOf } from './calendar.ts';
import { type Competition, type Fixture, isPlayed, type Played, withFixtures } from './competition.ts';
import { daysOf, hasSeveralDays } from './schedule.ts';
import { type Appointment, isImported, type Setup } from './setup.ts';
import type { FixtureState } from './state/fixture-state.ts';
import { type State, stateOf } from './state/state.ts';

/** A result gets its day of play when it is first entered, and keeps it. */

export interface Today {
  readonly now: number;
  readonly zone: string;
}

const earlier = (one: string, other: string): string => (one.localeCompare(other) < 0 ? one : other);

/** The latest of a competition's days that has begun, or else its date. */
const latestDayOf = (setup: Setup, { now, zone }: Today): string =>
  daysOf(setup).findLast(({ date, start }) => date > setup.date && momentIn(zone, date, start ?? '00:00') <= now)
    ?.date ?? setup.date;

/** An event of one day may be typed in for this long afterwards. */
const DAYS_TO_TYPE_UP = 7;

/**
 * Whether a result that is typed in now belongs to the competition's own date. That holds for an event at tables, and
 * for one that was created afterwards. A league may run for months, so there it holds only until noon of the next day,
 * or on the day of its creation.
 */
function isTypedUp({ competition: { setup }, stages }: State, createdAt: number, { now, zone }: Today): boolean {
  if (isImported(setup)) return false;
  const [today, created] = [dayIn(zone, now), dayIn(zone, createdAt)];
  const isLeague = stages.length === 1 && stages[0]?.format.allMeet;
  if (created > setup.date) return today < daysAfter(created, isLeague ? 1 : DAYS_TO_TYPE_UP);
  if (setup.hall.tables.length === 0) return false;
  const last = latestDayOf(setup, { now, zone });
  return isLeague ? now < momentIn(zone, daysAfter(last, 1)) : today < daysAfter(last, DAYS_TO_TYPE_UP);
}

/** The time of play for a result that is typed in now: on the fixture's date, the event's, or else now. It is never in the future. */
export function timeOfPlay(state: State, match: FixtureState, createdAt: number, today: Today): number {
  const { now, zone } = today;
  const isOnTheDay = fateOf(state, match) !== 'postponed' && isTypedUp(state, createdAt, today);
  const latest = latestDayOf(state.competition.setup, today);
  if (hasSeveralDays(state.competition.setup) && latest === dayIn(zone, now)) return now;
  const day = appointmentOf(state, match.fixture)?.date ?? (isOnTheDay ? latest : null);
  if (day === null || day >= dayIn(zone, now)) return now;
  // A result typed after midnight gets the time of the day's last result, so that the order of matches is kept.
  const midnight = momentIn(zone, daysAfter(day, 1), '00:00');
  const times = state.matches.flatMap(({ result }) => (isPlayed(result) && result.at < midnight ? result.at : []));
  return times.reduce((latest, time) => Math.max(latest, time), momentIn(zone, day));
}

/** A match that is played on its planned day keeps its time and venue. */
export function onDay(state: State, fixture: Fixture, date: string): Appointment {
  const planned = appointmentOf(state, fixture);
  return planned?.date === date ? planned : { date, time: null, venue: null };
}

/**
 * Gives a day to the results that lack one. An imported one takes that of its round, as soon as there is one. One that an
 * undo has brought back from before format 5 takes that of its match.
 */
export function withDaysOfPlay(
  competition: Competition,
  { now, zone }: Today,
  playedAt: (matchId: number) => number,
): Competition {
  const { setup, fixtures } = competition;
  const lacksDay = ({ result, date, playedOn }: Fixture): boolean =>
    isPlayed(result) && !playedOn && !(date && isImported(setup));
  if ((isImported(setup) && !setup.roundDates?.length) || !fixtures.some(lacksDay)) return competition;
  const [state, today] = [stateOf(competition), dayIn(zone, now)];
  return withFixtures(competition, (fixture) => {
    const { result } = fixture;
    if (!isPlayed(result) || !lacksDay(fixture)) return fixture;
    const day = isImported(setup) ? appointmentOf(state, fixture)?.date : dayIn(zone, playedAt(result.matchId));
    return day ? { ...fixture, playedOn: onDay(state, fixture, earlier(day, today)) } : fixture;
  });
}

/** An import's result has no `playedOn` until its day is corrected. Its time was set from its date, if it came with one. */
export function dayOfPlay({ playedOn, date }: Fixture, { at }: Played, zone: string): string {
  return playedOn?.date ?? earlier(date ?? '9999', dayIn(zone, at));
}

/** When the date of a one-day event is put right, its results move with it. Those of a longer one stay where they are. */
export function movedWithDate(before: State, changed: Competition, { now, zone }: Today): Competition {
  const [{ setup }, { date }] = [before.competition, changed.setup];
  const isOneDay = !isImported(setup) && daysOfPlay(before).every((day) => day === setup.date);
  if (date === setup.date || date > dayIn(zone, now) || !isOneDay) return changed;
  const isMoved = (fixture: Fixture): boolean => appointmentOf(before, fixture) === null;
  return withFixtures(changed, (one) =>
    one.playedOn && isMoved(one) ? { ...one, playedOn: { ...one.playedOn, date } } : one,
  );
}

/** The day that lies as far from `to` as `day` does from `from`. */
export function movedDay(day: string, from: string, to: string): string {
  const moved = daysAfter(day, (Date.parse(to) - Date.parse(from)) / DAY_MS);
  if (!/^\d{4}-/.test(moved)) throw refusal('date-too-late');
  return moved;
}

/** When a competition of several days gets another date, its other days and the dates of its rounds move as far. */
export function withDaysMoved(setup: Setup, date: string): Setup {
  if (date === setup.date || !hasSeveralDays(setup)) return setup;
  const moved = <Item extends { date: string }>(item: Item): Item => ({
    ...item,
    date: movedDay(item.date, setup.date, date),
  });
  const { schedule, roundDates } = setup;
  return {
    ...setup,
    schedule: { ...schedule, otherDays: schedule.otherDays?.map(moved) },
    roundDates: roundDates?.map(moved),
  };
}

/** The same for its fixtures that have a date of their own, and no result yet. */
export function withFixtureDatesMoved(competition: Competition, date: string): Competition {
  const { setup } = competition;
  if (date === setup.date || !hasSeveralDays(setup)) return competition;
  return withFixtures(competition, (fixture) => {
    if (!fixture.date || fixture.result) return fixture;
    return { ...fixture, date: movedDay(fixture.date, setup.date, date) };
  });
}

/** An imported league is dated by its last match, so the date moves on with new results. */
export function datedByLastMatch(competition: Competition, { now, zone }: Today): Competition {
  const today = dayIn(zone, now);
  let [last, lastUndated] = ['', Number.NEGATIVE_INFINITY];
  for (const { playedOn, date, result } of competition.fixtures) {
    if (!isPlayed(result)) continue;
    const day = playedOn?.date ?? date;
    if (!day || day > today) lastUndated = Math.max(lastUndated, result.at);
    else if (day > last) last = day;
  }
  if (Number.isFinite(lastUndated) && dayIn(zone, lastUndated) > last) last = dayIn(zone, lastUndated);
  const { setup } = competition;
  return last === '' || last === setup.date ? competition : { ...competition, setup: { ...setup, date: last } };
}
