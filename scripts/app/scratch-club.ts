import { type Caller, callerOf } from '../../core/api/caller.ts';
import { Club } from '../../db/club.ts';
import { createDispatch } from '../../electron/dispatch.ts';
import { withScratchFolder } from './scratch-folder.ts';

/** Runs `work` on a new club in a temporary folder, which is removed afterwards. */
export const withScratchClub = <Value>(work: (call: Caller, club: Club) => Promise<Value>): Promise<Value> =>
  withScratchFolder(async (folder) => {
    const club = await Club.open(folder);
    const call = callerOf(createDispatch(club, { emit: () => {}, log: console.error }));
    return work(call, club).finally(() => club.close());
  });
