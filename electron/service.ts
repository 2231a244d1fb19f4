import { Club } from '../db/club.ts';
import { createDispatch, type Dispatch } from './handlers/dispatch.ts';
import type { Host } from './host.ts';

/** An open club that answers calls: all that the two hosts have in common. */
export interface Service {
  readonly dispatch: Dispatch;
  stop(): Promise<void>;
}

export async function startService(folder: string, host: Host): Promise<Service> {
  const club = await Club.open(folder);
  const stopWatching = club.watch(() => host.emit({ type: 'changed' }));
  const stopBackups = club.keepBackups();
  return {
    dispatch: createDispatch(club, host),
    async stop() {
      stopWatching();
      stopBackups();
      club.close();
    },
  };
}
