import { dequal } from 'dequal';
import { categoriesOn } from '../core/club/people/ages.ts';
import type { Player, PlayerDetails, PlayerId } from '../core/club/people/player.ts';
import { parseCategories, readAgeLimits } from './club-details.ts';
import type { Db } from './connection.ts';
import { statement } from './statement.ts';

/** What was true of a player at one event, where that differs from the club's list. It is stored in `past_details`. */

export const DETAILS = ['club', 'categories', 'guest', 'ranking'] as const satisfies (keyof PlayerDetails)[];

const stored = (details: PlayerDetails): Record<keyof PlayerDetails, string | number | null> => ({
  club: details.club,
  categories: JSON.stringify(details.categories),
  guest: Number(details.guest),
  ranking: details.ranking,
});

/** Lets the player's year of birth decide the age categories that are kept for him in these events. */
function applyAges(db: Db, id: PlayerId, competitionIds: readonly number[]): void {
  if (competitionIds.length === 0) return;
  const limits = readAgeLimits(db);
  const rows = statement<[PlayerId, string], [number, string, string, number]>(
    db,
    `SELECT competition_id, date, past.categories, birth_year FROM past_details AS past
     JOIN competitions ON competitions.id = competition_id JOIN players ON players.id = player_id
     WHERE player_id = ? AND birth_year NOT NULL AND date NOT NULL AND competition_id IN (SELECT value FROM json_each(?))`,
  );
  const update = statement(db, 'UPDATE past_details SET categories = ? WHERE competition_id = ? AND player_id = ?');
  for (const [competitionId, date, given, birthYear] of rows.raw().all(id, JSON.stringify(competitionIds)))
    update.run(JSON.stringify(categoriesOn(date, parseCategories(given), birthYear, limits)), competitionId, id);
}

/** Copies the player's details to each of his events that has none yet, also where he has since left his team. */
export function keepDetails(db: Db, id: PlayerId, events: 'finished' | 'all'): void {
  const copy = statement<[{ id: PlayerId; events: string }], number>(
    db,
    `INSERT OR IGNORE INTO past_details SELECT competitions.id, players.id, club, categories, guest, ranking
     FROM players, competitions WHERE players.id = @id AND @events IN (status, 'all') AND competitions.id IN (
       SELECT competition_id FROM entrant_players WHERE player_id = @id
       UNION SELECT competition_id FROM match_players JOIN matches ON matches.id = match_id WHERE player_id = @id)
     RETURNING competition_id`,
  );
  applyAges(db, id, copy.pluck().all({ id, events }));
}

const changedParts = (before: PlayerDetails, after: PlayerDetails): readonly string[] =>
  DETAILS.filter((part) => !dequal(before[part], after[part]));

const assignments = (parts: readonly string[]): string => parts.map((part) => `${part} = @${part}`).join();

const IN_OPEN_EVENTS = "player_id = @id AND competition_id IN (SELECT id FROM competitions WHERE status != 'finished')";

const openEventsWithDetails = (db: Db, id: PlayerId): number[] =>
  statement<[{ id: PlayerId }], number>(db, `SELECT competition_id FROM past_details WHERE ${IN_OPEN_EVENTS}`)
    .pluck()
    .all({ id });

/** Called before a player's details change. Finished events keep the old ones, and all others follow. */
export function followDetails(db: Db, id: PlayerId, before: PlayerDetails, after: PlayerDetails): void {
  const changed = changedParts(before, after);
  if (changed.length === 0) return;
  keepDetails(db, id, 'finished');
  statement(db, `UPDATE past_details SET ${assignments(changed)} WHERE ${IN_OPEN_EVENTS}`).run({
    ...stored(after),
    id,
  });
  if (changed.includes('categories')) applyAges(db, id, openEventsWithDetails(db, id));
}

/** Makes a change to these players' years of birth, or to the age limits. Finished events stay, and all others follow. */
export function followAges(db: Db, ids: readonly PlayerId[], change: () => void): void {
  for (const id of ids) keepDetails(db, id, 'finished');
  change();
  for (const id of ids) applyAges(db, id, openEventsWithDetails(db, id));
}

/** The event takes what has just been changed, or all of today's details if nothing has. */
export function correctDetailsIn(
  db: Db,
  competitionId: number,
  before: PlayerDetails,
  after: Player,
  hasNewAge: boolean,
): void {
  const changed = [...changedParts(before, after), ...(hasNewAge ? ['categories'] : [])];
  const parts = changed.length > 0 ? changed : DETAILS;
  db.prepare(
    `UPDATE past_details SET ${assignments(parts)} WHERE player_id = @id AND competition_id = @competitionId`,
  ).run({ ...stored(after), id: after.id, competitionId });
  if (parts.includes('categories')) applyAges(db, after.id, [competitionId]);
}

/** Sets a player's details for this event only. The club's list of players stays as it is. */
export function setDetailsIn(db: Db, competitionId: number, id: PlayerId, details: PlayerDetails): void {
  statement(
    db,
    'INSERT OR REPLACE INTO past_details VALUES (@competitionId, @id, @club, @categories, @guest, @ranking)',
  ).run({ ...stored(details), competitionId, id });
}

/** Called before a merge. An event that both were in goes by the details of the one who stays, with the categories of both. */
export function uniteDetails(db: Db, from: PlayerId, to: PlayerId): void {
  for (const id of [from, to]) keepDetails(db, id, 'finished');
  const shared = 'competition_id IN (SELECT competition_id FROM entrant_players WHERE player_id = @to)';
  db.prepare(
    `UPDATE past_details AS kept SET categories = (
       SELECT json_group_array(DISTINCT value) FROM past_details AS either, json_each(either.categories)
       WHERE either.competition_id = kept.competition_id AND either.player_id IN (@from, @to))
     WHERE player_id = @to AND ${shared}`,
  ).run({ from, to });
  db.prepare(`DELETE FROM past_details WHERE player_id = @from AND ${shared}`).run({ from, to });
}

export function renameClubInEvents(db: Db, old: string, name: string): void {
  db.prepare('UPDATE past_details SET club = ? WHERE club = ? AND NOT guest').run(name, old);
}
