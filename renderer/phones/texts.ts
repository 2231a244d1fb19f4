import { type Language, languageOf, type Translated } from '../../core/language.ts';
import { phones as de } from '../locales/de/phones.ts';
import { phones as en } from '../locales/en/phones.ts';
import type { Translation } from '../locales/translation.ts';

/** Each phone reads its own language. The page is too small to be worth the weight of i18next. */
export const language: Language = languageOf(navigator.language);

const texts: Translation<typeof en> = { en, de }[language];

export const t = (key: keyof typeof en, values: Readonly<Record<string, string | number>> = {}): string =>
  texts[key].replace(/{{(\w+)}}/g, (_, name: string) => String(values[name]));

export const say = (text: Translated): string => text[language];
