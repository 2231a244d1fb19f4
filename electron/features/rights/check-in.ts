import { hash } from 'node:crypto';
import type { PhoneSays } from '../../../core/api/phone-messages.ts';
import type { Right } from '../../../core/api/rights.ts';
import { awaitsDraw } from '../../../core/club/competitions/entry-list.ts';
import { type EntryPart, type EventEntry, eventEntries } from '../../../core/club/competitions/event/entry-list.ts';
import type { LoggedChange } from '../../../core/club/competitions/history.ts';
import type { Named } from '../../../core/club/competitions/views/types.ts';
import { refusal } from '../../../core/refusal.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { competitionsInHall } from '../../../db/competitions/events.ts';
import { changesUntil } from '../../../db/competitions/history.ts';
import { loadCompetition } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import type { Context } from '../../context.ts';
import { sendOrRefuse } from '../competitions/door.ts';

/** How the history names a player's phone. The key itself stays out of it, since the history goes into backups. */
const markOf = (phoneKey: string): string => hash('sha256', phoneKey, 'hex').slice(0, 16);

const keyOf = ({ playerId, name }: Pick<Named, 'playerId' | 'name'>): number | string => playerId ?? name;

/** For each entrant, the latest change that stands and has marked them as present or absent. */
function latestMarks(db: Db, competitionId: number): Map<number | string, LoggedChange> {
  const changes = changesUntil(db, competitionId, () => false).reverse();
  return new Map(
    changes.flatMap((change) => {
      const { fact, undone, undoes } = change;
      const isMark = fact.kind === 'marked' && fact.present !== undefined && !undone && undoes === null;
      return isMark ? fact.names.map((named) => [keyOf(named), change] as const) : [];
    }),
  );
}

/** The entries that wait for a draw, by person. */
export function awaitedEntries(db: Db, competitionId: number): readonly EventEntry[] | null {
  const waiting = competitionsInHall(db, competitionId).filter((id) => awaitsDraw(loadCompetition(db, id)));
  if (waiting.length === 0) return null;
  return eventEntries(
    waiting.map((id) => loadData(db, id)),
    competitionId,
  ).rows;
}

/** A desk can take back any check-in. A player's phone can take back only its own, so that nobody strikes a rival from the draw. */
export function checkInsToTakeBack(db: Db): (right: Right, entry: EventEntry, phoneKey?: string) => boolean {
  const marks = new Map<number, ReturnType<typeof latestMarks>>();
  const markOn = (part: EntryPart): LoggedChange | [] => {
    const own = marks.get(part.competitionId) ?? latestMarks(db, part.competitionId);
    marks.set(part.competitionId, own);
    return own.get(keyOf(part)) ?? [];
  };
  return ({ kind }, { parts }, phoneKey) => {
    if (kind === 'desk') return true;
    if (!phoneKey) return false;
    // An entry that was added after the check-in has no mark of its own.
    const made = parts.filter(({ present }) => present).flatMap(markOn);
    return made.length > 0 && made.every(({ author, sender }) => author === 'check-in' && sender === markOf(phoneKey));
  };
}

export function checkIn(context: Context, right: Right, message: PhoneSays<'check-in'>, phoneKey?: string): void {
  const [{ db }, { kind, name }] = [context, right];
  const { competitionId = right.competitionId, entryId, present, saw } = message;
  if (!competitionsInHall(db, right.competitionId).includes(competitionId)) throw refusal('not-in-event');
  if (!awaitsDraw(loadCompetition(db, competitionId))) throw refusal('drawn-already');
  const isMeant = (part: EntryPart): boolean => part.competitionId === competitionId && part.id === entryId;
  const entry = present ? undefined : awaitedEntries(db, competitionId)?.find(({ parts }) => parts.some(isMeant));
  if (entry?.parts.some((part) => part.present) && !checkInsToTakeBack(db)(right, entry, phoneKey))
    throw refusal('no-right/check-in');
  const sender = kind === 'check-in' && phoneKey ? markOf(phoneKey) : name;
  const command = { kind: 'entries.mark' as const, entrantIds: [entryId], present };
  sendOrRefuse(context, competitionId, command, { author: kind, sender, saw });
}
