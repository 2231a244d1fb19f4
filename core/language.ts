export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One text in every language the app speaks. */
export type Translated = Readonly<Record<Language, string>>;

/** How each language writes dates and numbers. */
export const LOCALES: Readonly<Record<Language, string>> = { en: 'en-GB', de: 'de-DE' };

/** The language for a system's locale, such as "de-AT"; English for all we do not speak. */
export const languageOf = (locale: string): Language => (/^de\b/i.test(locale) ? 'de' : 'en');
