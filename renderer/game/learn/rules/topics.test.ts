import { expect, it } from 'vitest';
import { TOPICS } from './topics.ts';

const numbered = (letter: string, count: number) => Array.from({ length: count }, (_, index) => letter + (index + 1));

it('the rules page has every rule and every house ruling, once', () => {
  expect(Object.values(TOPICS).flat().toSorted()).toEqual([...numbered('R', 22), ...numbered('H', 18)].toSorted());
});
