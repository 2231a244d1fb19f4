import { type Player, type PlayerId, partnersIn } from '../core/club/people/player.ts';
import { textKey } from '../core/club/privacy/names.ts';
import type { Db } from './connection.ts';
import { statement } from './statement.ts';

export interface Spelling {
  readonly playerId: PlayerId;
  /** The id that the player had with this name, which differs after a merge. */
  readonly hadId: PlayerId;
  readonly name: string;
}

/** Today's name with and without the club, former and merged names, and those in imported files. */
const SELECT = `
  SELECT * FROM (
    SELECT id AS playerId, id AS hadId, own_name AS name FROM players WHERE NOT erased
    UNION ALL SELECT id, id, name FROM players WHERE name != own_name
    UNION ALL SELECT player_id, had_id, name FROM spellings
    UNION ALL SELECT DISTINCT player_id, player_id, known.name_key FROM imported_names AS known
      JOIN players ON players.id = player_id WHERE NOT erased AND known.name_key != players.name_key)`;

export const allSpellings = (db: Db): Spelling[] => db.prepare<[], Spelling>(SELECT).all();

export const spellingsOf = (db: Db, id: PlayerId): Spelling[] =>
  statement<[PlayerId], Spelling>(db, `${SELECT} WHERE playerId = ?`).all(id);

export function keepSpellings(db: Db, id: PlayerId, names: readonly string[]): void {
  for (const name of names) statement(db, 'INSERT OR IGNORE INTO spellings VALUES (?, ?, ?)').run(id, id, name);
}

/** Keeps a player's current names as former ones. It is called before a renaming or a merge. */
export const keepName = (db: Db, { id, name, ownName }: Player): void => keepSpellings(db, id, [name, ownName]);

/** The names of these players, and those of everybody else. */
export function namesApart(db: Db, ids: ReadonlySet<PlayerId>): [own: string[], others: string[]] {
  const { own = [], others = [] } = Object.groupBy(allSpellings(db), ({ playerId }) =>
    ids.has(playerId) ? 'own' : 'others',
  );
  return [own.map(({ name }) => name), others.map(({ name }) => name)];
}

/** Pairs and teams that are stored as one player, and called after one of these names: "Anna / Ben", "Team Anna". */
export function playersCalledAfter(db: Db, names: readonly string[]): PlayerId[] {
  const keys = new Set(names.map(textKey));
  const players = db.prepare<[], [PlayerId, string]>('SELECT id, own_name FROM players WHERE NOT erased');
  return (keys.size > 0 ? players.raw().all() : []).flatMap(([id, name]) =>
    partnersIn(name.replace(/^Team /, '')).some((part) => part !== name && keys.has(textKey(part))) ? id : [],
  );
}
