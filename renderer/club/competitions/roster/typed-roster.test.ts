import { expect, it } from 'vitest';
import { firstRepeated, freeName } from './typed-roster.ts';

it('finds a name that is listed twice in another case', () => {
  expect(firstRepeated(['Anna', 'Ben', 'ANNA'])).toBe('ANNA');
  expect(firstRepeated(['Anna', 'Anna B'])).toBeUndefined();
});

it('numbers a name that is taken', () => {
  expect(freeName('Cup', [])).toBe('Cup');
  expect(freeName('Cup', [{ name: 'cup' }, { name: 'Cup (2)' }])).toBe('Cup (3)');
});
