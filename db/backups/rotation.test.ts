import { expect, test } from 'vitest';
import { outdated } from './rotation.ts';

const HOUR = 3_600_000;
const NOW = Date.parse('2030-06-30T23:00Z');
const backupsEvery = (hours, count, reason) =>
  Array.from({ length: count }, (_, index) => ({
    name: `${reason}-${index}`,
    reason,
    size: 1,
    takenAt: NOW - index * hours * HOUR,
  }));
const keptOf = (backups) => {
  const gone = new Set(outdated(backups));
  return backups.filter((backup) => !gone.has(backup));
};

test('two years of hourly backups thin out to the last ten, fourteen days and twelve months', () => {
  const kept = keptOf(backupsEvery(1, 24 * 730, 'automatic')).map(({ takenAt }) => new Date(takenAt).toISOString());
  expect(kept).toHaveLength(10 + 13 + 11);
  expect(kept[9]).toBe('2030-06-30T14:00:00.000Z');
  expect(kept[22]).toBe('2030-06-17T23:00:00.000Z');
  expect(kept.at(-1)).toBe('2029-07-31T23:00:00.000Z');
});

test('automatic backups never push out the one taken before a migration', () => {
  const old = { name: 'old', reason: 'before-migration', size: 1, takenAt: 0 };
  expect(keptOf([...backupsEvery(1, 500, 'automatic'), old])).toContain(old);
});
