import Database from 'better-sqlite3';
import { KIT_NAMES, type KitName } from '../core/club/kit.ts';
import { checkedName, nameKey, type Player, type PlayerId } from '../core/club/player.ts';
import { Refusal } from '../core/refusal.ts';
import type { Level } from '../core/vocabulary.ts';
import type { Db } from './connection.ts';

type PlayerRow = Omit<Player, 'archived'> & { readonly archived: number };

const SELECT = 'SELECT id, name, kit, computer, archived FROM players';
const alphabet = new Intl.Collator('de', { numeric: true });

const fromRow = (row: PlayerRow): Player => ({ ...row, archived: row.archived === 1 });

export function listPlayers(db: Db): Player[] {
  const players = db.prepare<[], PlayerRow>(SELECT).all().map(fromRow);
  return players.sort((a, b) => alphabet.compare(a.name, b.name));
}

export function getPlayer(db: Db, id: PlayerId): Player {
  const row = db.prepare<[PlayerId], PlayerRow>(`${SELECT} WHERE id = ?`).get(id);
  if (row) return fromRow(row);
  throw new Refusal('unknown-player', {
    en: `There is no player with the number ${id}.`,
    de: `Es gibt keinen Spieler mit der Nummer ${id}.`,
  });
}

export function findPlayerByName(db: Db, name: string): Player | undefined {
  const row = db.prepare<[string], PlayerRow>(`${SELECT} WHERE name_key = ?`).get(nameKey(name));
  return row && fromRow(row);
}

function freeName(db: Db, typed: string, owner?: PlayerId): string {
  const name = checkedName(typed);
  const holder = findPlayerByName(db, name);
  if (!holder || holder.id === owner) return name;
  throw new Refusal('name-taken', {
    en: `There is already ${holder.archived ? 'an archived' : 'a'} player called “${holder.name}”.`,
    de: `Es gibt schon einen ${holder.archived ? 'archivierten ' : ''}Spieler namens „${holder.name}“.`,
  });
}

/** Kits are handed out in turn, so that a small club's players all differ. */
function nextKit(db: Db): KitName {
  const last = db.prepare<[], number | null>('SELECT max(id) FROM players').pluck().get() ?? 0;
  return KIT_NAMES[last % KIT_NAMES.length] ?? KIT_NAMES[0];
}

export function addPlayer(db: Db, player: { name: string; kit?: KitName; computer?: Level | null }): Player {
  const name = freeName(db, player.name);
  const { kit = nextKit(db), computer = null } = player;
  const { lastInsertRowid } = db
    .prepare('INSERT INTO players (name, name_key, kit, computer) VALUES (?, ?, ?, ?)')
    .run(name, nameKey(name), kit, computer);
  return { id: Number(lastInsertRowid), name, kit, computer, archived: false };
}

/** One player for each name, in the names' order; those not yet known are added. */
export function ensurePlayers(db: Db, names: readonly string[]): Player[] {
  return names.map((name) => findPlayerByName(db, name) ?? addPlayer(db, { name }));
}

export function updatePlayer(
  db: Db,
  id: PlayerId,
  changes: { name?: string; kit?: KitName; archived?: boolean },
): Player {
  const before = getPlayer(db, id);
  const { kit = before.kit, archived = before.archived } = changes;
  const name = freeName(db, changes.name ?? before.name, id);
  db.prepare('UPDATE players SET name = ?, name_key = ?, kit = ?, archived = ? WHERE id = ?').run(
    name,
    nameKey(name),
    kit,
    Number(archived),
    id,
  );
  return { ...before, name, kit, archived };
}

/** Only a player whom nothing refers to can go; says whether this one did. */
export function deleteUnusedPlayer(db: Db, id: PlayerId): boolean {
  try {
    db.prepare('DELETE FROM players WHERE id = ?').run(id);
    return true;
  } catch (error) {
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_CONSTRAINT_FOREIGNKEY') return false;
    throw error;
  }
}
