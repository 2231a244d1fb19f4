import { create } from 'zustand';
import { type Language, LOCALES } from '../../core/language.ts';
import { dayIn, machineZone } from '../../core/time-zone.ts';
import { useLanguage } from './language.ts';

export interface Formatters {
  /** Takes milliseconds since 1970, or a calendar day as YYYY-MM-DD. */
  date(when: number | string): string;
  dayAndMonth(day: string): string;
  /** With its weekday. */
  day(day: string): string;
  /** Whatever is known of when and where. */
  appointment(appointment: { date: string | null; time: string | null; venue: string | null }): string;
  time(when: number): string;
  dateTime(when: number): string;
  number(value: number): string;
  percent(share: number): string;
  /** With two decimals and no currency. */
  amount(value: number): string;
}

/** The club's time zone. It is this machine's until the club has answered. */
export const useZone = create<string>(machineZone);

/** How far a rehearsal's time is ahead of the real one, in milliseconds. */
export const useTimeAhead = create<number>(() => 0);

/** The time in the hall, which in a rehearsal is not the real one. */
export const clubTime = (): number => Date.now() + useTimeAhead.getState();

/** The day on the club's calendar, as YYYY-MM-DD. */
export const clubDay = (moment = clubTime()): string => dayIn(useZone.getState(), moment);

function formatIn(language: Language, timeZone: string): Formatters {
  const locale = LOCALES[language];
  const date = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' });
  const dayAndMonth = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  const weekday = new Intl.DateTimeFormat(locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  });
  return {
    day: (day) => weekday.format(Date.parse(day)),
    appointment: ({ date: day, time, venue }) =>
      [day && weekday.format(Date.parse(day)), time, venue].filter(Boolean).join(' · '),
    date: (when) => date.format(Date.parse(typeof when === 'string' ? when : dayIn(timeZone, when))),
    dayAndMonth: (day) => dayAndMonth.format(Date.parse(day)),
    time: new Intl.DateTimeFormat(locale, { timeStyle: 'short', timeZone }).format,
    dateTime: new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short', timeZone }).format,
    number: new Intl.NumberFormat(locale, { maximumFractionDigits: 1 }).format,
    amount: new Intl.NumberFormat(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 }).format,
    percent: new Intl.NumberFormat(locale, { style: 'percent' }).format,
  };
}

const formats: Record<string, Formatters> = {};

export function useFormat(): Formatters {
  const [language, zone] = [useLanguage(), useZone()];
  const key = `${language} ${zone}`;
  formats[key] ??= formatIn(language, zone);
  return formats[key];
}
