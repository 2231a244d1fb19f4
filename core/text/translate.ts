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

const MOST_REMEMBERED = 2_000;
const remembered = new Map<string, Translated>();

/** A text in every language, for answers that do not know their reader's. One such as "Round 3", which each of thousands of fixtures asks for, is worded once. */
export function translated(key: TextKey, values: TextValues = {}): Translated {
  const word = (): Translated => inEachLanguage((language) => translate(language, key, values));
  if (Object.values(values).some((value) => typeof value !== 'number')) return word();
  const asked = `${key} ${Object.entries(values)}`;
  const text = remembered.get(asked) ?? word();
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(asked, text);
  return text;
}
