import i18next, { type ParseKeys } from 'i18next';
import type { Language, Translated } from '../language.ts';
import { de } from './de.ts';
import { en } from './en.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: typeof en;
  }
}

void i18next.init({
  resources: { en, de },
  lng: 'en',
  fallbackLng: 'en',
  defaultNS: 'common',
  initAsync: false,
  // Each page and file format escapes what it shows; escaping here too would garble names such as O'Neil.
  interpolation: { escapeValue: false },
});

type Part = keyof typeof en;

/** A text's place in the catalogue, as "part:key". */
export type TextKey = { [P in Part]: `${P}:${ParseKeys<P>}` }[Part];

/** What fills a text's gaps. A `count` also chooses between its `_one` and `_other` forms. */
export type TextValues = Readonly<Record<string, string | number | Translated>>;

export function translate(language: Language, key: TextKey, values: TextValues = {}): string {
  const replace: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(values))
    replace[name] = typeof value === 'object' ? value[language] : value;
  const lookUp = i18next.t as (key: string, options: object) => string;
  return lookUp(key, { lng: language, replace, count: replace.count });
}

export const inEachLanguage = (write: (language: Language) => string): Translated => ({
  en: write('en'),
  de: write('de'),
});

/** A text in every language, for answers that do not know their reader's. */
export const translated = (key: TextKey, values?: TextValues): Translated =>
  inEachLanguage((language) => translate(language, key, values));
