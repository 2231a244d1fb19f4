import { expect, test } from 'vitest';
import { otherName, shortNames } from './names.ts';

test('names lose the words with which they all begin, but never their last', () => {
  expect(shortNames(['DM 2030 Einzel', 'DM 2030 Damen'])).toEqual(['Einzel', 'Damen']);
  expect(shortNames(['Open', 'Open Juniors'])).toEqual(['Open', 'Open Juniors']);
});

test('only another competition of the event is named', () => {
  const competitions = ['DM Einzel', 'DM Damen'].map((name, at) => ({ id: at + 1, name }));
  expect([1, 2, 3].map((id) => otherName({ id: 1, event: { competitions } }, id))).toEqual([
    undefined,
    'Damen',
    undefined,
  ]);
  expect(otherName({ id: 1 }, 2)).toBeUndefined();
});
