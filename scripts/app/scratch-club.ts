import { Club } from '../../db/club.ts';
import { createDispatch } from '../../electron/dispatch.ts';
import { withScratchFolder } from './scratch-folder.ts';
import { type ScriptCaller, scriptCallerOf } from './script-caller.ts';

/** Runs `work` on a new club in a temporary folder, which is removed afterwards. */
export const withScratchClub = <Value>(work: (call: ScriptCaller, club: Club) => Promise<Value>): Promise<Value> =>
  withScratchFolder(async (folder) => {
    const club = await Club.open(folder);
    const call = scriptCallerOf(createDispatch(club, { emit: () => {}, log: console.error }));
    return work(call, club).finally(() => club.close());
  });
