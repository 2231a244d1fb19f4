import type { Command } from 'commander';
import { type Caller, callerOf } from '../../../core/api/caller.ts';
import { clubFolder } from '../../paths.ts';
import { showProgress } from './messages.ts';

export const folderOf = (command: Command): string => clubFolder(command.optsWithGlobals<{ data?: string }>().data);

/** Opens the club that `--data` names for the length of `work`. */
export async function withClub<Value>(command: Command, work: (call: Caller) => Promise<Value>): Promise<Value> {
  const [{ Club }, { createDispatch }, { SecondCopy }] = await Promise.all([
    import('../../../db/club.ts'),
    import('../../dispatch.ts'),
    import('../../features/second-copy/second-copy.ts'),
  ]);
  const club = await Club.open(folderOf(command));
  try {
    // No window listens, and a fault's cause reaches the user in its refusal.
    const dispatch = createDispatch(club, {
      emit: (event) => event.type === 'progress' && showProgress(event.done, event.total),
      log: () => {},
    });
    return await work(callerOf(dispatch));
  } finally {
    const lastCopy = club.hasChanged ? new SecondCopy(club, () => {}).finish() : null;
    club.quit();
    const trouble = await lastCopy;
    if (trouble) console.error(`The second copy has stopped. ${trouble.message}`);
  }
}
