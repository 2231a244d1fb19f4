import { expect, test } from 'vitest';
import { masksOf } from './names.ts';
import { reworded } from './texts.ts';

const { whole, parts } = masksOf(
  ['Jörg Müller (Ulm)', 'Jörg Müller', 'Ben', 'Anna B.', '王伟', 'Player 1'],
  ['Eva Müller', 'Ben Stone', 'Jörg Müller (Kiel)', 'Player 12'],
);

test.each([
  ['Jörg Müller came late', 'N. N. came late'],
  ['JOERG MUELLER', 'N. N.'],
  ['results_jorg-muller2024.csv', 'results_N. N.2024.csv'],
  ['TeamJörgMüller', 'TeamN. N.'],
  ['Müller, Jörg', 'N. N.'],
  ['J. Müller’s garage', 'N. N. garage'],
  ['Jörg Müllers Garage', 'N. N. Garage'],
  ['Jörg Müller (Ulm) – Jörg Müller (Kiel)', 'N. N. – Jörg Müller (Kiel)'],
  ['Anna B. / Ben', 'N. N. / N. N.'],
  ['王伟队', 'N. N.队'],
  ['Player 1 – Player 12', 'N. N. – Player 12'],
])('“%s” becomes “%s”', (text, masked) => {
  expect(whole(text)).toBe(masked);
});

test.each(['Benjamin', 'Bentheim Cup', 'Ben Stone', 'Eva Müller', 'Annabel'])('“%s” is somebody else', (text) => {
  expect(parts(text)).toBe(text);
});

test('a first name or a surname alone goes only if asked for, and only if nobody else has it', () => {
  const masks = masksOf(['Zelda von Quux'], ['Zelda Roth']);
  expect(masks.parts('Zelda von der Quux-Gang')).toBe('Zelda von der N. N.-Gang');
  expect(masks.whole('Quux-Gang')).toBe('Quux-Gang');
});

test('only typed texts are reworded, never the app’s own words, and none past the length of a name', () => {
  const { whole: mask } = masksOf(['Main', 'Al'], []);
  const value = { section: 'main', venue: 'at "Main"', name: `${'x'.repeat(77)} Al` };
  expect(reworded(value, mask)).toEqual({ section: 'main', venue: 'at "N. N."', name: `${'x'.repeat(77)} N.` });
});
