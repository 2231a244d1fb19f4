import { expect, test } from 'vitest';
import { findEntries } from './find-entries.ts';

const rows = ['Jörg Müller', 'Anna Mulder', 'Łukasz Anders-Roß', 'Hanna Berg'].map((name, at) => ({
  name,
  players: [],
  present: at === 1,
}));

test.each([
  ['mül', ['Jörg Müller', 'Anna Mulder']],
  ['mue', ['Jörg Müller']],
  ['LUK', ['Łukasz Anders-Roß']],
  ['ross', ['Łukasz Anders-Roß']],
  ['an', ['Łukasz Anders-Roß', 'Anna Mulder']],
  ['mul, a', ['Anna Mulder']],
  ['xyz', []],
])('“%s” finds the names with a word that begins so, those still to come first', (typed, names) => {
  expect(findEntries(rows, typed).map(({ name }) => name)).toEqual(names);
});
