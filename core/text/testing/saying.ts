import { expect } from 'vitest';
import { inEnglish } from '../translate.ts';

/** Matches a phrase whose English is this string, or passes this matcher. */
export const saying = (english) =>
  expect.toSatisfy((text) => english.asymmetricMatch?.(inEnglish(text)) ?? inEnglish(text) === english);
