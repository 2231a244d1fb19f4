import { hash } from 'node:crypto';
import { nameKey, type PlayerId } from '../core/club/people/player.ts';
import { remembering, type StandIns, textKey } from '../core/club/privacy/names.ts';
import type { Db } from './connection.ts';
import { allSpellings, type Spelling, spellingsOf } from './spellings.ts';

/**
 * A wish asks for a person to be erased or left out. A mark is a fingerprint by which we recognise that person in a
 * backup or a file. An id is not enough, since ids repeat in other clubs and after a restore. Nor is a name, which
 * someone in another club may share.
 */

/** A hashed name. The length is not hashed, so that most words of a text can be ruled out without hashing them. */
const keyMark = (key: string): string => `name ${key.length} ${hash('sha256', key).slice(0, 16)}`;

export const nameMark = (name: string): string => keyMark(textKey(name) || name);

/** Recognises erased names by their marks. A name that one of the `others` also has is left alone. */
export function standInsByMark(labels: ReadonlyMap<string, string>, others: ReadonlySet<string>): StandIns {
  const lengths = new Set(
    [...labels.keys()].flatMap((mark) => (mark.startsWith('name ') ? Number(mark.split(' ')[1]) : [])),
  );
  const labelOf = remembering((key) => labels.get(keyMark(key)) ?? '');
  return (key) => (lengths.has(key.length) && !others.has(key) && labelOf(key)) || undefined;
}

/** The club that someone plays for. */
export const homeMark = (club: string): string => `of ${nameMark(club)}`;

/** A player's number in hand-over files, which is drawn at random. */
export const handedMark = (key: number): string => `handed ${key}`;

const OPENED_AT = 'coalesce((SELECT at FROM changes WHERE competition_id = competitions.id ORDER BY id LIMIT 1), 0)';

/** A competition of format 1 gets a new uid, without dashes, whenever a backup of it is migrated. */
const COMPETITIONS = `
  SELECT 'competition ' || uid AS mark, id FROM competitions UNION ALL
  SELECT format('competition %d %d %d', id, ${OPENED_AT}, iif(json_valid(setup), setup ->> 'seed', 0)), id
  FROM competitions WHERE NOT instr(uid, '-')`;

export type Marked = readonly [mark: string, id: number];

export const competitionMarks = (db: Db): Marked[] => db.prepare<[], Marked>(COMPETITIONS).raw().all();

/** Two databases that share one of these marks belong to the same club. */
export const clubMarks = (db: Db): string[] =>
  db
    .prepare<[], string>(
      `SELECT 'club ' || origin FROM club_details UNION ALL SELECT format('club %d %s', id, mark) FROM (${COMPETITIONS})
       UNION ALL SELECT * FROM (SELECT format('club %d %d', id, played_at) FROM matches WHERE competition_id IS NULL ORDER BY id LIMIT 1)`,
    )
    .pluck()
    .all();

/** Marks by a position in a match, which stays the same person's after a renaming or a merge. */
const PLAYED = `
  SELECT format('match %d %d %d %d %s %d', ${OPENED_AT}, matches.id, fixture_id, played_at, side, position), player_id
  FROM match_players JOIN matches ON matches.id = match_id LEFT JOIN competitions ON competitions.id = matches.competition_id`;

const spelt = ({ playerId, hadId, name }: Spelling): Marked => [`player ${hadId} ${nameMark(name)}`, playerId];

/** Marks by name and club, which survive a change of id. A player gets none if another player once had that name. */
function calledMarks(db: Db, id?: PlayerId): Marked[] {
  const former = db.prepare<[], [string, PlayerId]>('SELECT name, player_id FROM spellings').raw().all();
  const holders = Map.groupBy(former, ([name]) => nameKey(name));
  return db
    .prepare<{ id: PlayerId | null }, [PlayerId, string, string | null]>(
      'SELECT id, own_key, club FROM players WHERE NOT erased AND id = coalesce(@id, id)',
    )
    .raw()
    .all({ id: id ?? null })
    .filter(([player, key]) => holders.get(key)?.every(([, holder]) => holder === player) ?? true)
    .map(([player, key, club]) => [`called ${hash('sha256', `${key} ${nameKey(club ?? '')}`).slice(0, 16)}`, player]);
}

/** The marks that identify a player within one club. Without an id, those of all players. */
export function personMarks(db: Db, id?: PlayerId): Marked[] {
  const [where, values] = id === undefined ? ['', []] : ['WHERE player_id = ?', [id]];
  const keys = db.prepare<number[], [number, PlayerId]>(`SELECT key, player_id FROM handed_players ${where}`);
  return [
    ...(id === undefined ? allSpellings(db) : spellingsOf(db, id)).map(spelt),
    ...calledMarks(db, id),
    ...db
      .prepare<number[], Marked>(`${PLAYED} ${where}`)
      .raw()
      .all(...values),
    ...keys
      .raw()
      .all(...values)
      .map(([key, player]): Marked => [handedMark(key), player]),
  ];
}

/** All the marks that are stored with a wish of this player. */
export const wishMarks = (
  db: Db,
  id: PlayerId,
  names: readonly string[] = spellingsOf(db, id).map(({ name }) => name),
): string[] => [...clubMarks(db), ...personMarks(db, id).map(([mark]) => mark), ...names.map(nameMark)];
