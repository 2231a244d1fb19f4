import { expect, test } from 'vitest';
import { nearNames } from './near-names.ts';

test.each([
  ['Jörg Müller', 'Joerg Mueller'],
  ['Jörg Müller', 'Jorg Muller'],
  ['Jörg Müller', 'Müller, Jörg'],
  ['Jörg Müller', 'J. Müller'],
  ['Jörg M.', 'Jörg Müller'],
  ['Łukasz', 'Lukasz'],
  ["O'Neil", 'O’Neil'],
  ['Anna-Lena Roth', 'Anna Lena Roth'],
  ['Anna Schmidt', 'Anna Schmitt'],
  ['Anna Schmidt', 'Anna Schmdit'],
  ['Philip', 'Philipp'],
  ['Дмитрий', 'Дмитри'],
])('%s and %s may be one person', (first, second) => {
  expect(nearNames([first, 'Somebody Else', second])).toEqual([{ first, second }]);
});

test.each([
  ['Tim', 'Tom'],
  ['Tim Müller', 'Tom Müller'],
  ['Ida Schneider', 'Mia Schneider'],
  ['Anna K.', 'Anna M.'],
  ['Player 1', 'Player 2'],
  ['Kickers', 'Kickers II'],
  ['Hans Meier', 'Hans Meier jr.'],
  ['Jörg Müller', 'Jana Müller'],
  ['Jörg Müller', 'JÖRG  MÜLLER'],
  ['!!!', '???'],
])('%s and %s are not offered', (first, second) => {
  expect(nearNames([first, second])).toEqual([]);
});
