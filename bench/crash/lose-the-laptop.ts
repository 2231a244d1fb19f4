import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BACKUP_EXTENSION } from '../../core/api/safety.ts';
import { startHostProcess } from '../../scripts/app/host-process.ts';
import { withScratchClub } from '../../scripts/app/scratch-club.ts';
import { withScratchFolder } from '../../scripts/app/scratch-folder.ts';
import { fixturesOf, newLeague } from './kill-during-writes.ts';

export interface Loss {
  /** From the first confirmed result that the copy lacks to the kill. */
  readonly ageMs: number;
  readonly slowestSaveMs: number;
  readonly restoreMs: number;
}

const RESULT_EVERY_MS = 200;

/** Enters results for `lifeMs`, kills the host, and restores its second copy into an empty club. */
export const loseTheLaptop = (folder: string, lifeMs: number): Promise<Loss> =>
  withScratchFolder(async (stick) => {
    const host = await startHostProcess({ folder });
    const confirmedAt = new Map<number, number>();
    let [league, slowestSaveMs, killedAt] = [0, 0, 0];
    try {
      league = await newLeague(host.call, Date.now());
      await host.call('safety.chooseCopy', { folder: stick });
      const end = performance.now() + lifeMs;
      for (const { id: fixtureId } of await fixturesOf(host.call, league, 'open')) {
        const sentAt = performance.now();
        if (sentAt > end) break;
        await host.call('results.enter', { fixtureId, goals: { home: 3, away: 2 } });
        confirmedAt.set(fixtureId, performance.now());
        slowestSaveMs = Math.max(slowestSaveMs, performance.now() - sentAt);
        await sleep(RESULT_EVERY_MS);
      }
    } finally {
      killedAt = performance.now();
      await host.stop('SIGKILL');
    }
    const copy = readdirSync(stick).find((name) => name.endsWith(BACKUP_EXTENSION)) ?? '';
    return withScratchClub(async (call) => {
      const begunAt = performance.now();
      await call('safety.restore', { bytes: new Uint8Array(readFileSync(join(stick, copy))) });
      const restoreMs = performance.now() - begunAt;
      for (const { id } of await fixturesOf(call, league, 'settled')) confirmedAt.delete(id);
      return { ageMs: killedAt - Math.min(killedAt, ...confirmedAt.values()), slowestSaveMs, restoreMs };
    });
  });
