import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { guardCell, unguardCell } from './cell-guard.ts';

test.each(['=1+1', '+49', '-x', '@home', '12:7', '3-2', '007', '1e5', '50%', 'TRUE', 'Mai 3', '3. März', "'=1"])(
  '%s is kept from a spreadsheet',
  (text) => {
    expect(guardCell(text)).toBe(`'${text}`);
  },
);

test.each(['Anna', '1. FC Köln', 'Jan', 'Martin 2', '1. Mainzer', "'t Hooft", '12–7', 'Schalke 04'])(
  '%s needs no guard',
  (text) => {
    expect(guardCell(text)).toBe(text);
  },
);

test('guarding can always be undone', async () => {
  const texts = fc.string({ unit: fc.constantFrom("'", '=', '-', '1', ':', 'a', 'e', ' ') });
  await fc.assert(
    fc.property(texts, (text) => unguardCell(guardCell(text)) === text),
    { seed: 5, numRuns: 2_000 },
  );
});
