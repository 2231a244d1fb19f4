import { type Language, LOCALES } from '../../core/language.ts';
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

/** Without a time of day the string would be read as UTC, and fall on the day before in the Americas. */
const noonOf = (day: string): Date => new Date(`${day}T12:00`);

function formatIn(language: Language): Formatters {
  const locale = LOCALES[language];
  const date = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });
  const dayAndMonth = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short' });
  const weekday = new Intl.DateTimeFormat(locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
  });
  return {
    day: (day) => weekday.format(noonOf(day)),
    appointment: ({ date: day, time, venue }) =>
      [day && weekday.format(noonOf(day)), time, venue].filter(Boolean).join(' · '),
    date: (when) => date.format(typeof when === 'string' ? noonOf(when) : when),
    dayAndMonth: (day) => dayAndMonth.format(noonOf(day)),
    time: new Intl.DateTimeFormat(locale, { timeStyle: 'short' }).format,
    dateTime: new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }).format,
    number: new Intl.NumberFormat(locale, { maximumFractionDigits: 1 }).format,
    amount: new Intl.NumberFormat(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 }).format,
    percent: new Intl.NumberFormat(locale, { style: 'percent' }).format,
  };
}

const formats: Partial<Record<Language, Formatters>> = {};

export function useFormat(): Formatters {
  const language = useLanguage();
  formats[language] ??= formatIn(language);
  return formats[language];
}
