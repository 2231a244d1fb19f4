import { expect, test } from 'vitest';
import { namesIn, objectionTo, spareName, withoutPerson, withPerson } from './people.ts';

const partyOf = (...names) => ({ game: null, ...names.reduce(withPerson, { people: [], lastId: 0 }) });
const objection = (party, typed) => objectionTo(party, namesIn(typed))?.textKey;

test('names are read from a typed or pasted list', () => {
  expect(namesIn(' Anna,Ben ;\r\nOma  Lisa\t\u200bCem,, ')).toEqual(['Anna', 'Ben', 'Oma Lisa', 'Cem']);
});

test('a second of the same name, a long name and a thirteenth person are refused', () => {
  expect(objection(partyOf('Anna'), 'Ben, ANNA')).toBe('party:people.twice');
  expect(objection(partyOf(), 'Ben, ben')).toBe('party:people.twice');
  expect(objection(partyOf(), 'Anna Ben Cem Dörte Elif Finn')).toBe('party:people.long');
  expect(objection(partyOf(...'abcdefghijk'), 'Lea')).toBeUndefined();
  expect(objection(partyOf(...'abcdefghijk'), 'Lea, Max')).toBe('party:people.full');
});

test('twelve people wear twelve kits', () => {
  expect(new Set(partyOf(...'abcdefghijkl').people.map(({ kit }) => kit)).size).toBe(12);
});

test('someone who has played comes back as himself, and a newcomer never gets another’s id', () => {
  const party = { ...partyOf('Anna', 'Ben', 'Cem'), game: { turns: [{ home: 1, away: null }] } };
  const left = { ...party, ...withoutPerson({ ...party, ...withoutPerson(party, 1) }, 3) };
  expect(left.people).toMatchObject([{ name: 'Anna', isHere: false }, { name: 'Ben' }]);
  expect(objection(left, 'anna')).toBeUndefined();
  expect(['anna', 'Dora'].reduce(withPerson, left).people).toMatchObject([
    { id: 2 },
    { id: 1, name: 'Anna', isHere: true },
    { id: 4 },
  ]);
});

test('a spare name is one that nobody has', () => {
  expect(spareName(partyOf('Player 2'), (number) => `Player ${number}`)).toBe('Player 3');
});
