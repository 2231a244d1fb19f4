import { expect, test } from 'vitest';
import { outdated } from './rotation.ts';

const HOUR = 3_600_000;
const NOW = Date.parse('2030-06-30T23:00Z');
const backupsEvery = (hours, count, reason, size = 1) =>
  Array.from({ length: count }, (_, index) => ({
    name: `${reason}-${index}`,
    reason,
    size,
    takenAt: NOW - index * hours * HOUR,
  }));
const keptOf = (backups, clubSize = 1) => {
  const gone = new Set(outdated(backups, clubSize));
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

test('beyond five times a large club they thin out further, and still reach from minutes to a year back', () => {
  const byHand = { name: 'by hand', reason: 'by-hand', size: 120e6, takenAt: NOW - 9_000 * HOUR };
  const kept = keptOf([...backupsEvery(1, 24 * 365, 'automatic', 120e6), byHand], 300e6);
  expect(kept).toHaveLength(12);
  expect(kept).toContain(byHand);
  const hours = kept.map(({ takenAt }) => (NOW - takenAt) / HOUR);
  expect(hours.slice(0, 2)).toEqual([0, 1]);
  for (const [from, to] of [
    [20, 100],
    [100, 1_000],
    [1_000, 8_999],
  ])
    expect(hours.some((age) => age >= from && age <= to)).toBe(true);
});

test('a small club has a gigabyte, and a fresh start does not cost the earlier club its backups', () => {
  expect(keptOf(backupsEvery(1, 24 * 365, 'automatic', 40e6), 100e6)).toHaveLength(25);
  expect(keptOf(backupsEvery(1, 10, 'automatic', 600e6), 1e5)).toHaveLength(5);
});
