/** Matches a character that Roboto may lack. This list saves opening the font for ordinary text. */
const BEYOND_ROBOTO =
  /[^\n -~\u00a0-\u00ac\u00ae-\u017f\u0218-\u021b\u038e-\u03a1\u03a3-\u03ce\u0400-\u0486–—‘’‚“”„•…€−]/;

/** True if every text in a value can be printed as it is. */
export function isPlain(value: unknown): boolean {
  if (typeof value === 'string') return !BEYOND_ROBOTO.test(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(isPlain);
}
