import { expect, test } from 'vitest';
import { killDuringWrites } from './kill-during-writes.ts';

test('a host that is killed during writes loses no confirmed result and leaves none half written', async () => {
  const report = await killDuringWrites(8, 1);
  expect(report).toMatchObject({ lost: 0, halfWritten: 0, failedChecks: 0 });
  expect(report.confirmed).toBeGreaterThanOrEqual(8);
});
