import { randomUUID } from 'node:crypto';
import { type Patch, patchSchema } from '../core/club/competitions/changes/patch.ts';
import type { PlayerId } from '../core/club/people/player.ts';
import { unlessDamaged } from './competitions/damage.ts';
import { parseFacts } from './competitions/store.ts';
import type { Db } from './connection.ts';
import { uniteDetails } from './event-details.ts';
import { getPlayer, namesakesOf, relabel } from './players.ts';
import { passOnSettings } from './settings.ts';
import { isLeftOut, leaveOut } from './site.ts';
import { keepName } from './spellings.ts';

/** A change whose undoing would bring back a list of entrants. */
export interface EntrantsChange {
  readonly id: number;
  readonly competitionId: number;
  readonly patch: Patch;
  readonly players: readonly (PlayerId | null)[];
}

export function changesThatEnter(db: Db, player: PlayerId): EntrantsChange[] {
  const rows = db.prepare<[], [number, number, string]>(
    `SELECT id, competition_id, patch FROM changes WHERE instr(patch, '"entrants":[{')`,
  );
  return rows
    .raw()
    .all()
    .flatMap(([id, competitionId, stored]) => {
      const patch = unlessDamaged(() => parseFacts(competitionId, patchSchema, stored));
      const players = patch?.entrants?.flatMap((entrant) => entrant.players) ?? [];
      return patch && players.includes(player) ? { id, competitionId, patch, players } : [];
    });
}

export function replaceWayBack(db: Db, changeId: number, patch: Patch): void {
  db.prepare('UPDATE changes SET patch = ? WHERE id = ? AND patch IS NOT NULL').run(JSON.stringify(patch), changeId);
}

/** That change and those before it can no longer be undone. */
export function closeHistoryUpTo(db: Db, { id, competitionId }: EntrantsChange): void {
  db.prepare('UPDATE changes SET patch = NULL WHERE competition_id = ? AND id <= ?').run(competitionId, id);
}

/** Whether a match that counts or may be brought back, an entry or a career needs the player. */
export const isInUse = (db: Db, id: PlayerId): boolean =>
  db
    .prepare(
      `SELECT 1 FROM entrant_players WHERE player_id = @id UNION ALL SELECT 1 FROM careers WHERE player_id = @id
       UNION ALL SELECT 1 FROM match_players JOIN matches ON id = match_id WHERE player_id = @id
         AND (counts OR competition_id IN (SELECT id FROM competitions WHERE deleted_at NOT NULL))`,
    )
    .get({ id }) !== undefined;

/** Deletes a player and their matches that no longer count. Nothing else may refer to the player any more. */
export function removePlayer(db: Db, id: PlayerId): void {
  db.prepare(
    'DELETE FROM matches WHERE NOT counts AND id IN (SELECT match_id FROM match_players WHERE player_id = ?)',
  ).run(id);
  const { ownName } = getPlayer(db, id);
  db.prepare('DELETE FROM players WHERE id = ?').run(id);
  relabel(db, namesakesOf(db, ownName));
}

/** Goes through every column with a foreign key to `players`, so that a new table cannot be forgotten. */
export function passOnPlayer(db: Db, from: PlayerId, to: PlayerId): void {
  keepName(db, getPlayer(db, from));
  uniteDetails(db, from, to);
  passOnSettings(db, from, to);
  db.prepare(
    `UPDATE competitions SET revision = @revision WHERE id IN (SELECT competition_id FROM entrant_players WHERE player_id = @from
     UNION SELECT competition_id FROM match_players JOIN matches ON id = match_id WHERE player_id = @from)`,
  ).run({ revision: randomUUID(), from });
  const columns = db.prepare<[], [string, string]>(
    `SELECT tables.name, keys."from" FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name) AS keys
     WHERE tables.type = 'table' AND keys."table" = 'players'`,
  );
  for (const [table, column] of columns.raw().all())
    db.prepare(`UPDATE OR REPLACE "${table}" SET "${column}" = ? WHERE "${column}" = ?`).run(to, from);
  removePlayer(db, from);
  if (isLeftOut(db, 'players', to)) leaveOut(db, 'players', to);
}
