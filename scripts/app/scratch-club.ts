import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Caller, callerOf } from '../../core/api/caller.ts';
import { Club } from '../../db/club.ts';
import { createDispatch } from '../../electron/handlers/dispatch.ts';

/** Runs `work` on a new club in a temporary folder, which is removed afterwards. */
export async function withScratchClub<Value>(work: (call: Caller, club: Club) => Promise<Value>): Promise<Value> {
  const club = await Club.open(mkdtempSync(join(tmpdir(), 'tipp-club-')));
  return work(callerOf(createDispatch(club, { emit: () => {}, log: console.error })), club).finally(() => {
    club.close();
    rmSync(club.folder, { recursive: true, force: true });
  });
}
