import type { DeskEntry, DeskView } from '../../../core/api/phone-link.ts';
import { awaitsDraw } from '../../../core/club/competitions/entry-list.ts';
import { type EntryView, entryListView } from '../../../core/club/competitions/views/entry-list.ts';
import { findEntries } from '../../../core/club/competitions/views/find-entries.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { currentVersion } from '../../../db/competitions/history.ts';
import type { Db } from '../../../db/connection.ts';
import type { SealedRight } from '../../../db/phones/rights.ts';
import { checkInsToTakeBack } from './check-in.ts';

const MOST_FOUND = 40;

/** What desks and players' phones are shown for the check-in. It loads the list once, for all of them. */
export function deskEntries(
  db: Db,
  competitionId: number,
): (right: SealedRight, text: string, phoneKey?: string) => Pick<DeskView, 'entries' | 'version'> {
  const [data, version] = [loadData(db, competitionId), currentVersion(db, competitionId)];
  if (!awaitsDraw(data.state.competition)) return () => ({ entries: null, version });
  const [{ rows }, mayTakeBack] = [entryListView(data), checkInsToTakeBack(db, competitionId)];
  return (right, text, phoneKey) => {
    const isOwn = (entry: EntryView): boolean => entry.present && mayTakeBack(right, entry, phoneKey);
    // Until a name is typed, a player's phone lists only those whom it has checked in.
    const found = right.kind === 'desk' || text.trim() ? findEntries(rows, text) : rows.filter(isOwn);
    const shown = (entry: EntryView): DeskEntry => {
      const { id, name, club, present } = entry;
      return { id, name, club, present, mayTakeBack: isOwn(entry) };
    };
    return { entries: found.slice(0, MOST_FOUND).map(shown), version };
  };
}
