import { expect, test } from 'vitest';
import { newDraft, seedingOf } from './draft.ts';

test.each([
  [{ text: 'Anna\nBen' }, 'rating'],
  [{ text: 'Name\tRanking\nAnna\t\nBen\t' }, 'rating'],
  [{ text: 'Name\tRanking\nAnna\t\nBen\t7' }, 'ranking'],
  [{ text: 'Name\tRanking\nAnna\t\nBen\t7', seeding: 'rating' }, 'rating'],
])('%j is seeded by %s', (chosen, seeding) => {
  expect(seedingOf({ ...newDraft(), ...chosen })).toBe(seeding);
});
