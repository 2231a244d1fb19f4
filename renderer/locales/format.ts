import { type Language, LOCALES } from '../../core/language.ts';
import { useLanguage } from './language.ts';

export interface Format {
  /** Takes milliseconds since 1970, or a calendar day as YYYY-MM-DD. */
  date(when: number | string): string;
  dayAndMonth(day: string): string;
  time(when: number): string;
  dateTime(when: number): string;
  number(value: number): string;
  percent(share: number): string;
}

/** Without a time of day the string would be read as UTC, and fall on the day before in the Americas. */
const noonOf = (day: string): Date => new Date(`${day}T12:00`);

function formatIn(language: Language): Format {
  const locale = LOCALES[language];
  const date = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });
  const dayAndMonth = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short' });
  return {
    date: (when) => date.format(typeof when === 'string' ? noonOf(when) : when),
    dayAndMonth: (day) => dayAndMonth.format(noonOf(day)),
    time: new Intl.DateTimeFormat(locale, { timeStyle: 'short' }).format,
    dateTime: new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }).format,
    number: new Intl.NumberFormat(locale, { maximumFractionDigits: 1 }).format,
    percent: new Intl.NumberFormat(locale, { style: 'percent' }).format,
  };
}

const formats: Partial<Record<Language, Format>> = {};

export function useFormat(): Format {
  const language = useLanguage();
  formats[language] ??= formatIn(language);
  return formats[language];
}
