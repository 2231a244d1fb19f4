/** The shape of the English texts, so that a missing or stray key in another language fails the type check. */
export type Translation<English> = {
  readonly [Key in keyof English]: English[Key] extends string ? string : Translation<English[Key]>;
};
