import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BACKUP_EXTENSION } from '../../core/api/safety.ts';
import { startHostProcess } from '../../scripts/app/host-process.ts';
import { withScratchClub } from '../../scripts/app/scratch-club.ts';
import { withScratchFolder } from '../../scripts/app/scratch-folder.ts';
import { saveMs } from '../competitions.ts';
import { elapsedMs } from '../measurement.ts';
import { fixturesOf, newLeague } from './kill-during-writes.ts';

export interface Loss {
  /** How long before the kill the oldest result that is missing from the copy was confirmed. */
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
        if (performance.now() > end) break;
        slowestSaveMs = Math.max(slowestSaveMs, await saveMs(host.call, fixtureId));
        confirmedAt.set(fixtureId, performance.now());
        await sleep(RESULT_EVERY_MS);
      }
    } finally {
      killedAt = performance.now();
      await host.stop('SIGKILL');
    }
    const copy = readdirSync(stick).find((name) => name.endsWith(BACKUP_EXTENSION)) ?? '';
    return withScratchClub(async (call) => {
      const bytes = new Uint8Array(readFileSync(join(stick, copy)));
      const restoreMs = await elapsedMs(() => call('safety.restore', { bytes }));
      for (const { id } of await fixturesOf(call, league, 'settled')) confirmedAt.delete(id);
      return { ageMs: killedAt - Math.min(killedAt, ...confirmedAt.values()), slowestSaveMs, restoreMs };
    });
  });
