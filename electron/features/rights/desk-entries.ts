import type { DeskEntry, DeskView } from '../../../core/api/phone-link.ts';
import type { EventEntry } from '../../../core/club/competitions/event/entry-list.ts';
import { findEntries } from '../../../core/club/competitions/views/find-entries.ts';
import { currentVersion } from '../../../db/competitions/history.ts';
import type { Db } from '../../../db/connection.ts';
import type { SealedRight } from '../../../db/phones/rights.ts';
import { awaitedEntries, checkInsToTakeBack } from './check-in.ts';

const MOST_FOUND = 40;

/** What desks and players' phones are shown for the check-in of the whole event. It loads the list once, for all of them. */
export function deskEntries(
  db: Db,
  anyId: number,
): (right: SealedRight, text: string, phoneKey?: string) => Pick<DeskView, 'entries'> {
  const [rows, mayTakeBack] = [awaitedEntries(db, anyId), checkInsToTakeBack(db)];
  if (!rows) return () => ({ entries: null });
  const ids = new Set(rows.map(({ parts }) => parts[0].competitionId));
  const versions = new Map([...ids].map((id) => [id, currentVersion(db, id)]));
  return (right, text, phoneKey) => {
    const isOwn = (entry: EventEntry): boolean => entry.present && mayTakeBack(right, entry, phoneKey);
    // Until a name is typed, a player's phone lists only those whom it has checked in.
    const found = right.kind === 'desk' || text.trim() ? findEntries(rows, text) : rows.filter(isOwn);
    const shown = (entry: EventEntry): DeskEntry => {
      const [{ name, club, present }, { id, competitionId }] = [entry, entry.parts[0]];
      return {
        id,
        name,
        club,
        present,
        mayTakeBack: isOwn(entry),
        competitionId,
        version: versions.get(competitionId) ?? '',
      };
    };
    return { entries: found.slice(0, MOST_FOUND).map(shown) };
  };
}
