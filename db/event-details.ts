import { dequal } from 'dequal';
import type { Player, PlayerDetails, PlayerId } from '../core/club/people/player.ts';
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

/** Copies the player's details to each finished event that has none yet, also where he has since left his team. */
function keepInFinishedEvents(db: Db, id: PlayerId): void {
  statement(
    db,
    `INSERT OR IGNORE INTO past_details SELECT competitions.id, players.id, club, categories, guest, ranking
     FROM players, competitions WHERE players.id = @id AND status = 'finished' AND competitions.id IN (
       SELECT competition_id FROM entrant_players WHERE player_id = @id
       UNION SELECT competition_id FROM match_players JOIN matches ON matches.id = match_id WHERE player_id = @id)`,
  ).run({ id });
}

const changedParts = (before: PlayerDetails, after: PlayerDetails): readonly string[] =>
  DETAILS.filter((part) => !dequal(before[part], after[part]));

const assignments = (parts: readonly string[]): string => parts.map((part) => `${part} = @${part}`).join();

/** Called before a player's details change. Finished events keep the old ones, and all others follow. */
export function followDetails(db: Db, id: PlayerId, before: PlayerDetails, after: PlayerDetails): void {
  const changed = changedParts(before, after);
  if (changed.length === 0) return;
  keepInFinishedEvents(db, id);
  statement(
    db,
    `UPDATE past_details SET ${assignments(changed)}
     WHERE player_id = @id AND competition_id IN (SELECT id FROM competitions WHERE status != 'finished')`,
  ).run({ ...stored(after), id });
}

/** The event takes what has just been changed, or all of today's details if nothing has. */
export function correctDetailsIn(db: Db, competitionId: number, before: PlayerDetails, after: Player): void {
  const changed = changedParts(before, after);
  db.prepare(
    `UPDATE past_details SET ${assignments(changed.length > 0 ? changed : DETAILS)} WHERE player_id = @id AND competition_id = @competitionId`,
  ).run({ ...stored(after), id: after.id, competitionId });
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
  for (const id of [from, to]) keepInFinishedEvents(db, id);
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
