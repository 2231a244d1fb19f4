import { expect, test } from 'vitest';
import { remarkOn } from './remark.ts';

test.each([
  [0, undefined, 'none'],
  [0, 0, 'none'],
  [1, undefined, 'newBest'],
  [5, 4, 'newBest'],
  [4, 4, 'best'],
])('only a score above nothing and above the best is praised: %i after %s', (score, best, remark) => {
  expect(remarkOn(score, best)).toBe(remark);
});
