import { z } from 'zod';
import { refusal } from '../../refusal.ts';
import { daysAfter, momentIn } from '../../time-zone.ts';
import { LIMITS } from './limits.ts';

export const MINUTE_MS = 60_000;

/** As HH:MM in the club's time zone. */
const timeOfDay = z.iso.time({ precision: -1 });

const hoursSchema = z.object({
  start: timeOfDay.nullable().default(null),
  /** When the hall closes. */
  end: timeOfDay.nullable().default(null),
  breaks: z
    .array(z.object({ at: timeOfDay, minutes: z.int().min(1).max(LIMITS.breakMinutes) }))
    .max(LIMITS.breaks)
    .default([]),
});
export type Hours = z.output<typeof hoursSchema>;

const daySchema = hoursSchema.extend({ date: z.iso.date() });
export type Day = z.output<typeof daySchema>;

/** The hours on the competition's own date, and those of any other days. */
export const scheduleSchema = hoursSchema.extend({ otherDays: z.array(daySchema).max(LIMITS.days).optional() });
export type Schedule = z.output<typeof scheduleSchema>;

interface Dated {
  readonly date: string;
  readonly schedule: Schedule;
}

export const hasSeveralDays = ({ schedule }: Pick<Dated, 'schedule'>): boolean => Boolean(schedule.otherDays?.length);

/** In order, with the competition's own date among them. */
export const daysOf = ({ date, schedule: { otherDays = [], ...hours } }: Dated): Day[] =>
  [{ ...hours, date }, ...otherDays].sort((a, b) => a.date.localeCompare(b.date));

/** The same days for a competition of another date. If that is none of them, it has the hours of the first. */
export function scheduleOn(main: Dated, ownDate: string): Schedule {
  if (!hasSeveralDays(main)) return main.schedule;
  const days = daysOf(main);
  const { start, end, breaks } = days.find(({ date }) => date === ownDate) ?? main.schedule;
  return { start, end, breaks, otherDays: days.filter(({ date }) => date !== ownDate) };
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A schedule in milliseconds since 1970. */
export interface DayTimes {
  /** On the competition's own date. */
  readonly start: number | null;
  /** On the last day. */
  readonly end: number | null;
  /** In order, and none overlaps another. The nights are among them. */
  readonly breaks: readonly Span[];
  /** From the end of each day to the start of the next. */
  readonly nights: readonly Span[];
}

/** A time before the start is one of the next day, so an evening may close at 01:00. */
function timesOn({ date, start, end, breaks }: Day, zone: string): Omit<DayTimes, 'nights'> {
  const moment = (time: string): number => momentIn(zone, daysAfter(date, Number(time < (start ?? ''))), time);
  return {
    start: start === null ? null : moment(start),
    end: end === null ? null : moment(end),
    breaks: breaks.map(({ at, minutes }) => ({ from: moment(at), to: moment(at) + minutes * MINUTE_MS })),
  };
}

function joinedSpans(wanted: readonly Span[]): Span[] {
  const spans: Span[] = [];
  for (const span of wanted.toSorted((a, b) => a.from - b.from)) {
    const last = spans.at(-1);
    if (last && span.from <= last.to) spans[spans.length - 1] = { from: last.from, to: Math.max(last.to, span.to) };
    else spans.push(span);
  }
  return spans;
}

function timesOf(setup: Dated, zone: string): DayTimes {
  const days = daysOf(setup).map((day) => ({ date: day.date, ...timesOn(day, zone) }));
  const nights = days.flatMap(({ end: from }, at) => {
    const to = days[at + 1]?.start;
    return from && to && from < to ? { from, to } : [];
  });
  return {
    start: days.find(({ date }) => date === setup.date)?.start ?? null,
    end: days.at(-1)?.end ?? null,
    breaks: joinedSpans([...days.flatMap(({ breaks }) => breaks), ...nights]),
    nights,
  };
}

const knownTimes = new WeakMap<Schedule, { readonly key: string; readonly times: DayTimes }>();

/** Remembered, since time zones are slow and every save asks many times. */
export function dayTimesOf(setup: Dated, zone: string): DayTimes {
  const [known, key] = [knownTimes.get(setup.schedule), `${setup.date} ${zone}`];
  const times = known?.key === key ? known.times : timesOf(setup, zone);
  knownTimes.set(setup.schedule, { key, times });
  return times;
}

/** Refuses several days unless they follow one another from `earliest` on, with a night between each two. */
export function checkDays(setup: Dated, zone: string, earliest = setup.date): void {
  if (!hasSeveralDays(setup)) return;
  const days = daysOf(setup);
  const untimed = days.find(({ start, end }) => start === null || end === null);
  if (untimed) throw refusal('invalid-days/hours', { date: untimed.date });
  if (days.some(({ date }) => date < earliest) || new Set(days.map(({ date }) => date)).size < days.length)
    throw refusal('invalid-days/order', { date: setup.date });
  if (dayTimesOf(setup, zone).nights.length < days.length - 1) throw refusal('invalid-days/overlap');
}

/** The time between two moments without the breaks, and without any wait for the start. */
export function playingMs({ start, breaks }: DayTimes, since: number, until: number): number {
  const begin = start !== null && start <= until ? Math.max(since, start) : since;
  const paused = breaks.reduce(
    (sum, { from, to }) => sum + Math.max(0, Math.min(to, until) - Math.max(from, begin)),
    0,
  );
  return Math.max(0, until - begin - paused);
}

/** The moment at which `ms` of playing time have passed since `since`. A moment in a break, or at its start, moves to its end. */
export function afterPlaying({ breaks }: DayTimes, since: number, ms: number): number {
  return breaks.reduce(
    (at, { from, to }) => (to > since && from <= at ? at + to - Math.max(from, since) : at),
    since + ms,
  );
}

/** What is left for play until the hall closes; null without a closing time. */
export function minutesLeft(times: DayTimes, now: number): number | null {
  if (times.end === null) return null;
  // For a day that is over, and is being typed in afterwards, the whole day counts.
  const since = now < times.end ? now : (times.start ?? now);
  return Math.floor(playingMs(times, since, times.end) / MINUTE_MS);
}
