import { chmodSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder, testClub } from '../electron/testing/test-club.ts';

const fat = vi.hoisted(() => ({ isOn: false }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return {
    ...fs,
    statSync(path, options) {
      const stat = fs.statSync(path, options);
      return fat.isOn && stat?.size === 0n ? Object.assign(stat, { ino: 999_999_999n }) : stat;
    },
  };
});

const pathsIn = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name))];
const openToOthers = (folder) => pathsIn(folder).filter((path) => statSync(path).mode & 0o077);

async function usedClub(folder) {
  const made = await testClub({ folder });
  await made.call('players.add', { name: 'Anna' });
  await made.call('safety.restore', await made.call('safety.backUp').then(({ bytes }) => ({ bytes })));
  return made;
}

describe.skipIf(process.platform === 'win32')('the club’s folder', () => {
  test('is its owner’s alone, with all that is in it', async () => {
    const folder = join(scratchFolder(), 'new', 'club');
    await usedClub(folder);
    expect(pathsIn(folder).length).toBeGreaterThan(7);
    expect(openToOthers(folder)).toEqual([]);
  });

  test('of an earlier release becomes so, but a file of the user’s in it stays as it is', async () => {
    const { club, folder } = await usedClub(scratchFolder());
    club.close();
    writeFileSync(join(folder, 'table.html'), '');
    for (const path of pathsIn(folder)) chmodSync(path, statSync(path).isFile() ? 0o644 : 0o755);
    await testClub({ folder });
    expect(openToOthers(folder)).toEqual([join(folder, 'table.html')]);
  });

  test('keeps only its files private where it is a folder for every account', async () => {
    const folder = scratchFolder();
    chmodSync(folder, 0o1777);
    await usedClub(folder);
    expect(openToOthers(folder)).toEqual([folder]);
  });
});

test('a club opens again on a FAT stick on a Mac, where an empty file has a placeholder for its inode', async () => {
  fat.isOn = true;
  onTestFinished(() => {
    fat.isOn = false;
  });
  const { club, folder } = await usedClub(scratchFolder());
  club.quit();
  const again = await testClub({ folder });
  await again.call('players.add', { name: 'Ben' });
  again.club.scrub();
  await again.call('players.add', { name: 'Carla' });
  expect(await again.call('players.list')).toHaveLength(3);
});

test('a damaged file of the laptop’s does not keep the club from opening', async () => {
  const { club, folder } = await usedClub(scratchFolder());
  club.close();
  writeFileSync(join(folder, 'laptop.sqlite'), 'spilt coffee'.repeat(1_000));
  expect(await (await testClub({ folder })).call('players.list')).toMatchObject([{ name: 'Anna' }]);
});

test.each([2036, 2001])('after a run with the clock in %i, backups have their own dates and rotate', async (year) => {
  const { club, call } = await testClub();
  await call('players.add', { name: 'Anna' });
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const backUpOn = async (...day) => {
    vi.setSystemTime(Date.UTC(...day));
    await club.backUp('automatic');
    expect(club.backups.list()[0].takenAt).toBe(Date.UTC(...day));
  };
  await backUpOn(2030, 0, 1);
  for (let minute = 0; minute < 12; minute++) await backUpOn(year, 0, 1, 0, minute);
  for (let day = 1; day <= 20; day++) await backUpOn(2030, 1, day);
  const days = club.backups.list().map(({ takenAt }) => new Date(takenAt).toISOString().slice(0, 10));
  expect([days.length, ...days.slice(-3)]).toEqual([16, '2030-02-07', `${year}-01-01`, '2030-01-01']);
});
