import type { EventEntriesView } from '../../../core/api/entries.ts';
import { type EventEntries, eventEntries } from '../../../core/club/competitions/event/entry-list.ts';
import { isMember } from '../../../core/club/people/membership.ts';
import type { PlayerId } from '../../../core/club/people/player.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { competitionsOfEvent, mainOf } from '../../../db/competitions/events.ts';
import type { Db } from '../../../db/connection.ts';
import { listPlayers, playersByIds } from '../../../db/players.ts';

export function entriesOfEvent(db: Db, id: number): EventEntries {
  const main = mainOf(db, id);
  const ids = competitionsOfEvent(db, id).sort((a, b) => Number(b === main) - Number(a === main));
  return eventEntries(
    ids.map((one) => loadData(db, one)),
    id,
  );
}

function ofCategory(db: Db, id: number, { competitions, rows }: EventEntries): PlayerId[] {
  const { category, isForPersons, awaitsDraw } = competitions.find((one) => one.id === id) ?? {};
  if (!category || !isForPersons || !awaitsDraw) return [];
  const entered = new Set(rows.flatMap((row) => (row.parts[0].competitionId === id ? row.playerId : [])));
  const pool =
    competitions.length > 1
      ? rows.flatMap(({ players }) => players)
      : listPlayers(db).filter((one) => isMember(one) && !one.archived);
  const ids = [
    ...new Set(pool.flatMap((player) => (player && !player.erased && !entered.has(player.id) ? player.id : []))),
  ];
  const atEvent = playersByIds(db, ids, id);
  return ids.filter((one) => atEvent.get(one)?.categories.includes(category));
}

export function entriesView(db: Db, id: number): EventEntriesView {
  const list = entriesOfEvent(db, id);
  return { ...list, ofCategory: ofCategory(db, id, list) };
}
