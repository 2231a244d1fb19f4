export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One text in every language the app speaks. */
export type Translated = Readonly<Record<Language, string>>;
