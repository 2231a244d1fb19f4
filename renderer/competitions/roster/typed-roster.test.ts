import { describe, expect, it } from 'vitest';
import { firstRepeated, freeName, readNames, readTeams } from './typed-roster.ts';

describe('readNames', () => {
  it.each([
    ['lines with gaps', ' Anna \r\n\r\nBen  Ott\rCem\n', ['Anna', 'Ben Ott', 'Cem']],
    ['a list from a chat', '1. Anna\n2) Ben\n- Cem\n• Dora', ['Anna', 'Ben', 'Cem', 'Dora']],
    ['columns of a spreadsheet', '1\tAnna\tAdler\n2\tBen\tOtt', ['Anna Adler', 'Ben Ott']],
    ['one line of names', 'Anna, Ben, Cem', ['Anna', 'Ben', 'Cem']],
    ['one name with a comma', 'Müller, Jörg', ['Müller, Jörg']],
    ['semicolons between names with commas', 'Müller, Jörg; Ott, Ben; Cem', ['Müller, Jörg', 'Ott, Ben', 'Cem']],
    ['names that look like markup', '=1+1\n<b>x</b>\nO\'Neil; "Jr"', ['=1+1', '<b>x</b>', 'O\'Neil; "Jr"']],
  ])('reads %s', (_, text, names) => expect(readNames(text)).toEqual(names));
});

describe('readTeams', () => {
  it('reads typed lines and pasted rows', () => {
    expect(readTeams('1. TKC Nord: Anna, Ben,Cem\nSüd\tMüller, Jörg\tDora\nWest')).toEqual([
      { name: '1. TKC Nord', players: ['Anna', 'Ben', 'Cem'] },
      { name: 'Süd', players: ['Müller, Jörg', 'Dora'] },
      { name: 'West', players: [] },
    ]);
  });
});

it('finds a name that is listed twice in another case', () => {
  expect(firstRepeated(['Anna', 'Ben', 'ANNA'])).toBe('ANNA');
  expect(firstRepeated(['Anna', 'Anna B'])).toBeUndefined();
});

it('numbers a name that is taken', () => {
  expect(freeName('Cup', [])).toBe('Cup');
  expect(freeName('Cup', [{ name: 'cup' }, { name: 'Cup (2)' }])).toBe('Cup (3)');
});
