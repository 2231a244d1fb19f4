import { callerOf } from '../core/api/caller.ts';
import type { HostEvent } from '../core/api/events.ts';
import { Club } from '../db/club.ts';
import type { Dispatch } from './dispatch.ts';
import { Rehearsals } from './features/rehearsal/rehearsals.ts';
import { SecondCopy } from './features/second-copy/second-copy.ts';
import type { Host } from './host.ts';
import { PhonesPage } from './hosts/phones/phones-page.ts';

/** A match that becomes due with time, as at the start of a day, is called at most this much later. */
export const CALL_EVERY_MS = 15_000;

/** An open club that answers calls: all that the two hosts have in common. */
export interface Service {
  readonly dispatch: Dispatch;
  /** The database is backed up and closed at once. The promise waits for the second copy and the phones. */
  stop(): Promise<void>;
}

export async function startService(folder: string, host: Host): Promise<Service> {
  const club = await Club.open(folder);
  const emit = (event: HostEvent): void => {
    host.emit(event);
    if (event.type !== 'changed') return;
    // In a restored club, the chosen competition's id may belong to another.
    if (event.call === 'safety.restore' || event.call === 'safety.startAfresh') void phones.stop();
    else phones.refresh();
  };
  const secondCopy = new SecondCopy(club, () => host.emit({ type: 'changed', call: 'safety.chooseCopy' }));
  const rehearsals: Rehearsals = new Rehearsals(club, { ...host, emit, secondCopy }, () => phones);
  const { dispatch } = rehearsals;
  const phones: PhonesPage = new PhonesPage(callerOf(dispatch), rehearsals.contextFor('hall.phones'));
  // The network or the port may be gone, or the club damaged. The phones then stay off.
  await phones.resume().catch(() => {});
  const stopWatching = club.watch(() => emit({ type: 'changed' }));
  const stopBackups = club.keepBackups();
  secondCopy.keepUp();
  const callWhatIsDue = (): void => void dispatch('matchDay.callDue', {});
  const calling = setInterval(callWhatIsDue, CALL_EVERY_MS).unref();
  callWhatIsDue();
  return {
    dispatch,
    async stop() {
      stopWatching();
      stopBackups();
      clearInterval(calling);
      const lastCopy = secondCopy.finish();
      club.quit();
      await Promise.all([lastCopy, phones.quit(), rehearsals.end()]);
    },
  };
}
