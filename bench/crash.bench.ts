import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '../core/random.ts';
import { withScratchClub } from '../scripts/app/scratch-club.ts';
import { withScratchFolder } from '../scripts/app/scratch-folder.ts';
import { killDuringWrites } from './crash/kill-during-writes.ts';
import { type Loss, loseTheLaptop } from './crash/lose-the-laptop.ts';
import { playYearsOnScreen } from './crash/years-on-screen.ts';
import { atLeast, atMost, type Measurement } from './measurement.ts';

const KILLS = 200;
const random = createRandom(2);

async function kills(): Promise<Measurement[]> {
  const { confirmed, killsInMidWrite, lost, halfWritten, failedChecks } = await killDuringWrites(KILLS, 1);
  const detail = `${confirmed} results confirmed; ${killsInMidWrite} kills left a write unanswered`;
  return [
    atMost(`Confirmed results lost in ${KILLS} kills`, lost, 0, detail),
    atMost(`Results half written in ${KILLS} kills`, halfWritten, 0),
    atMost(`Failed integrity checks in ${KILLS} kills`, failedChecks, 0),
  ];
}

/** The last run lasts over a minute, so a host that wrote its copy only once would miss the target. */
async function secondCopy(club: string, folder: string): Promise<Measurement[]> {
  const losses: Loss[] = [];
  for (const seconds of [15, 30, 45, 70])
    losses.push(await loseTheLaptop(folder, random.between(seconds, seconds + 10) * 1_000));
  const worst = (figure: keyof Loss): number => Math.max(...losses.map((loss) => loss[figure]));
  const ages = losses.map(({ ageMs }) => (ageMs / 1_000).toFixed(1)).join(', ');
  const detail = `${ages} s; restored in ${(worst('restoreMs') / 1_000).toFixed(1)} s`;
  return [
    atMost(`Age of the second copy of ${club} at a kill, s`, worst('ageMs') / 1_000, 60, detail),
    atMost(`Slowest save while ${club} is copied, ms`, worst('slowestSaveMs'), 1_000),
  ];
}

const largeClub = (): Promise<Measurement[]> =>
  withScratchClub(async (call, club) => {
    await playYearsOnScreen(call);
    club.close();
    const file = join(club.folder, 'club.sqlite');
    const size = statSync(file).size;
    const copied = await secondCopy(`a club of ${Math.round(size / 1e6)} MB`, club.folder);
    await club.reopen();
    rmSync(file);
    await call('players.add', { name: 'Too late' }).catch(() => {});
    const rescued = club.backups.list().filter(({ reason }) => reason === 'rescued');
    return [
      ...copied,
      atLeast('Backups rescued from that club when its file is deleted', rescued.length, 1),
      atMost('Size of its backup over that of the club', (rescued[0]?.size ?? size) / size, 0.75),
    ];
  });

export const measure = async (): Promise<Measurement[]> => [
  ...(await kills()),
  ...(await withScratchFolder((folder) => secondCopy('a small club', folder))),
  ...(await largeClub()),
];
