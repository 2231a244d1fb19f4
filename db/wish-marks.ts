import { hash } from 'node:crypto';
import { nameKey, type PlayerId } from '../core/club/people/player.ts';
import { remembering, type StandIns, textKey } from '../core/club/privacy/names.ts';
import type { Db } from './connection.ts';
import { allSpellings, type Spelling, spellingsOf } from './spellings.ts';

/**
 * Marks tell that someone in a backup or a file is the person of a wish. An id alone cannot, since another club uses it
 * too, and so does this one after a restore. Nor can a name alone, outside its club.
 */

/** Its length stands in the clear, so that most words of a text need no hash to be ruled out. */
const keyMark = (key: string): string => `name ${key.length} ${hash('sha256', key).slice(0, 16)}`;

export const nameMark = (name: string): string => keyMark(textKey(name) || name);

/** Knows names that are gone by their marks. A name that one of the `others` has is theirs. */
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

/** Two databases that share one of these are of one club. */
export const clubMarks = (db: Db): string[] =>
  db
    .prepare<[], string>(
      `SELECT 'club ' || origin FROM club_details UNION ALL SELECT format('club %d %s', id, mark) FROM (${COMPETITIONS})
       UNION ALL SELECT * FROM (SELECT format('club %d %d', id, played_at) FROM matches WHERE competition_id IS NULL ORDER BY id LIMIT 1)`,
    )
    .pluck()
    .all();

/** A place in a match is the same person's before and after a renaming or a merge. */
const PLAYED = `
  SELECT format('match %d %d %d %d %s %d', ${OPENED_AT}, matches.id, fixture_id, played_at, side, position), player_id
  FROM match_players JOIN matches ON matches.id = match_id LEFT JOIN competitions ON competitions.id = matches.competition_id`;

const spelt = ({ playerId, hadId, name }: Spelling): Marked => [`player ${hadId} ${nameMark(name)}`, playerId];

/** A name and a club are one player's, whatever id he got after a restore, unless another player had that name earlier. */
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

/** Within one club, each of these is one person's. Without an id, those of all players. */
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

/** All that a wish of this player is noted with. */
export const wishMarks = (
  db: Db,
  id: PlayerId,
  names: readonly string[] = spellingsOf(db, id).map(({ name }) => name),
): string[] => [...clubMarks(db), ...personMarks(db, id).map(([mark]) => mark), ...names.map(nameMark)];
