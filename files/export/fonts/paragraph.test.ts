import { expect, test } from 'vitest';
import { FACES, ROBOTO } from './faces.ts';
import { Paragraph } from './paragraph.ts';
import { isPlain } from './plain-text.ts';

/** Each line's pieces from left to right, with a bar between them. */
const set = (text, longest = Infinity) =>
  new Paragraph(text)
    .lines((pieces) => pieces.reduce((sum, piece) => sum + piece.text.length, 0) <= longest)
    .map((pieces) => pieces.map((piece) => piece.text).join('|'));

const [DAVID, LEVI, MOSHE, ALI] = ['דוד', 'לוי', 'משה', 'علي'];

test.each([
  ['a name’s first word stands on the right', `${DAVID} ${LEVI}`, [LEVI, ' ', DAVID]],
  ['sides and score keep their order', `${DAVID} – ${ALI} 3:1`, [DAVID, ' – ', ALI, ' 3:1']],
  ['a deduction stays behind its name', `* ${DAVID}: −3 points`, ['* ', DAVID, ': −3 points']],
  ['a sentence runs on round a name', `Ben beat ${DAVID} ${LEVI} 2:1.`, ['Ben beat ', LEVI, ' ', DAVID, ' 2:1.']],
  ['brackets and a number belong to the name', `${DAVID} (${MOSHE}) 12`, ['12 (', MOSHE, ') ', DAVID]],
  ['Arabic digits run from left to right', `${ALI} ١٢`, ['١', '٢', ' ', ALI]],
  ['isolated names keep their order', `\u2068${DAVID}\u2069, \u2068${MOSHE}\u2069`, [DAVID, ', ', MOSHE]],
])('%s', (_, text, pieces) => {
  expect(set(text)).toEqual([pieces.join('|')]);
});

test('a name that is too long for a line begins on the first, and loses no letter', () => {
  expect(set(`${DAVID} ${MOSHE} ${LEVI}`, 8)).toEqual([[MOSHE, ' ', DAVID].join('|'), LEVI]);
  expect(set(DAVID + MOSHE + LEVI, 6)).toEqual([DAVID + MOSHE, LEVI]);
});

test('Arabic letters are joined', () => {
  const font = FACES.find(({ name }) => name === 'Arabic').font(false);
  expect(new Set(font.layout('ععع').glyphs.map(({ id }) => id)).size).toBe(3);
});

test('a name keeps to one face, which is the Chinese one if it has a simplified character', () => {
  const faces = (text) => new Paragraph(text).lines(() => true)[0].map(({ face }) => face.name);
  expect([faces('山田直子'), faces('李晓伟'), faces('김민준')]).toEqual([['Japanese'], ['Chinese'], ['Korean']]);
});

test('invisible marks are not missed', () => {
  expect(new Paragraph('葛\u{e0100}城\u200e\tA\u00ad علی\u200cرضا').missing).toEqual([]);
});

test('Roboto has every character that counts as plain', () => {
  const plain = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).filter(isPlain);
  expect(plain.filter((one) => !ROBOTO.has(one))).toEqual(['\n']);
});
