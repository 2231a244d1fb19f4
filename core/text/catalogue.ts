import type * as en from './en.ts';

export type English = typeof en;

/** Each language has its own set of plural forms, so only the `_other` form is demanded of all. */
type Translation<Texts> = {
  [Key in keyof Texts as Key extends `${string}_${'one' | 'two' | 'few'}` ? never : Key]: Texts[Key] extends string
    ? string
    : Translation<Texts[Key]>;
};

/** The shape of the English texts. A key that another language lacks fails the type check. */
export type Catalogue = Translation<English>;
