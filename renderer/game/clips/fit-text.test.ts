import { expect, test } from 'vitest';
import { fitText } from './fit-text.ts';

const widthOf = (text, size) => [...new Intl.Segmenter().segment(text)].length * size;
const fit = (text) => fitText(text, { width: 100, largest: 20, smallest: 10 }, widthOf);

test('a name is set smaller before any of it is cut', () => {
  expect(fit('Anna')).toEqual({ text: 'Anna', size: 20 });
  expect(fit('Annemarie')).toEqual({ text: 'Annemarie', size: 11 });
  expect(fit('Annemari Schmidt')).toEqual({ text: 'Annemari…', size: 10 });
});

test.each(['👩‍👩‍👧', 'e\u0301', '𠮷', 'कि'])('a cut never splits the letter %s', (letter) => {
  expect(fit(letter.repeat(30)).text).toBe(`${letter.repeat(9)}…`);
});
