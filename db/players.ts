import { categoriesOn } from '../core/club/people/ages.ts';
import {
  checkedName,
  isSameName,
  NO_DETAILS,
  nameKey,
  type Player,
  type PlayerId,
} from '../core/club/people/player.ts';
import type { PlayerRecord, RecentMatch } from '../core/club/views.ts';
import { type KitName, PLAIN_KITS } from '../core/kit.ts';
import { type Refusal, refusal } from '../core/refusal.ts';
import { parseCategories, readAgeLimits } from './club-details.ts';
import type { Db } from './connection.ts';
import { DETAILS, followDetails } from './event-details.ts';
import { isLeftOut, isNameLeftOut, leaveOut } from './site.ts';
import { keepName } from './spellings.ts';
import { statement } from './statement.ts';

type PlayerRow = Omit<Player, 'archived' | 'guest' | 'erased' | 'onlyInCareer' | 'categories'> &
  Record<'archived' | 'guest' | 'erased' | 'inCareers', number> & { categories: string };

const COLUMNS = 'id, name, own_name AS ownName, kit, computer, archived, erased, in_careers AS inCareers';
const SELECT = `SELECT ${COLUMNS}, ${DETAILS.join()} FROM players`;
const alphabet = new Intl.Collator('de', { numeric: true });

const fromRow = ({ erased, inCareers, ...row }: PlayerRow): Player => ({
  ...row,
  ...(inCareers !== 0 && { onlyInCareer: true }),
  ...(erased !== 0 && { erased: true }),
  archived: row.archived === 1,
  guest: row.guest === 1,
  categories: parseCategories(row.categories),
});

export function listPlayers(db: Db): Player[] {
  const players = db.prepare<[], PlayerRow>(`${SELECT} WHERE NOT in_careers AND NOT erased`).all().map(fromRow);
  return players.sort((a, b) => alphabet.compare(a.name, b.name));
}

export function getPlayer(db: Db, id: PlayerId): Player {
  const row = statement<[PlayerId], PlayerRow>(db, `${SELECT} WHERE id = ?`).get(id);
  if (row) return fromRow(row);
  throw refusal('unknown-player', { id });
}

export const erasedIds = (db: Db): PlayerId[] =>
  db.prepare<[], PlayerId>('SELECT id FROM players WHERE erased').pluck().all();

export const erasedAmong = (db: Db, ids: readonly (PlayerId | null)[]): PlayerId[] =>
  db
    .prepare<[string], PlayerId>('SELECT id FROM players WHERE erased AND id IN (SELECT value FROM json_each(?))')
    .pluck()
    .all(JSON.stringify(ids));

export const erasedEntrants = (db: Db, competitionId: number): Player[] =>
  db
    .prepare<[number], PlayerRow>(
      `${SELECT} WHERE erased AND id IN (SELECT player_id FROM entrant_players WHERE competition_id = ?)`,
    )
    .all(competitionId)
    .map(fromRow);

export function refuseErased(db: Db, ids: readonly (PlayerId | null)[]): void {
  const [id] = erasedAmong(db, ids);
  if (id !== undefined) throw refusal('player-erased', { name: getPlayer(db, id).name });
}

/** With a competition, their details are those that they had in it. */
export function playersByIds(db: Db, ids: readonly PlayerId[], competitionId = 0): Map<PlayerId, Player> {
  const details = DETAILS.map((part) => `iif(player_id, past.${part}, players.${part}) AS ${part}`);
  // Details that are kept for an event have their age categories already.
  const rows = db.prepare<[number, string], PlayerRow & { birthYear: number | null }>(
    `SELECT ${COLUMNS}, ${details.join()}, iif(player_id, NULL, birth_year) AS birthYear
     FROM players LEFT JOIN past_details AS past ON competition_id = ? AND player_id = id
     WHERE id IN (SELECT value FROM json_each(?))`,
  );
  const date = statement<[number], string>(db, 'SELECT date FROM competitions WHERE id = ?').pluck().get(competitionId);
  const limits = date ? readAgeLimits(db) : [];
  return new Map(
    rows.all(competitionId, JSON.stringify(ids)).map(({ birthYear, ...row }) => {
      const player = fromRow(row);
      return [row.id, { ...player, categories: categoriesOn(date ?? '', player.categories, birthYear, limits) }];
    }),
  );
}

/** Finds a player by the displayed name, which for namesakes includes the club. */
export function findPlayerByName(db: Db, name: string): Player | undefined {
  const row = statement<[string], PlayerRow>(db, `${SELECT} WHERE name_key = ?`).get(nameKey(name));
  return row && fromRow(row);
}

export const namesakesOf = (db: Db, ownName: string): Player[] =>
  statement<[string], PlayerRow>(db, `${SELECT} WHERE own_key = +? ORDER BY id`).all(nameKey(ownName)).map(fromRow);

const taken = ({ name, archived, onlyInCareer }: Player): Refusal =>
  refusal(`name-taken/${onlyInCareer ? 'career' : archived ? 'archived' : 'player'}`, { name });

function shownName(db: Db, { id, ownName, club }: PlayerToSave, isShared: boolean): string {
  const name = checkedName(isShared && club ? `${ownName} (${club})` : ownName);
  const holder = findPlayerByName(db, name);
  if (holder && holder.id !== id) throw taken(holder);
  return name;
}

/** Sets the displayed names of players with the same name. If the name is shared, each gets the club in brackets. */
export function relabel(db: Db, namesakes: readonly Player[], isShared = namesakes.length > 1): void {
  for (const player of namesakes) {
    const name = shownName(db, player, isShared);
    db.prepare('UPDATE players SET name = ?, name_key = ? WHERE id = ?').run(name, nameKey(name), player.id);
  }
}

/** Refuses a player who could not be told from a namesake by the club. */
function checkNamesakes({ ownName, club }: PlayerToSave, others: readonly Player[], isNewcomer: boolean): void {
  const isUnmarked = club === null && isNewcomer;
  if (isUnmarked && others.length > 1)
    throw refusal('name-ambiguous', { name: ownName, known: others.map(({ name }) => name).join(', ') });
  const twin = others.find((other) => isUnmarked || isSameName(other.club ?? '', club ?? ''));
  if (twin) throw taken(twin);
}

/** Kits are handed out in turn, so that a small club's players all differ. */
export function nextKit(db: Db): KitName {
  const last = statement<[], number | null>(db, 'SELECT max(id) FROM players').pluck().get() ?? 0;
  return PLAIN_KITS[last % PLAIN_KITS.length] ?? PLAIN_KITS[0];
}

/** Without an id the player is new. */
type PlayerToSave = Omit<Player, 'id' | 'name'> & { readonly id?: PlayerId };

export function savePlayer(db: Db, player: PlayerToSave): Player {
  const { id = null, ownName, kit, computer, archived, club, categories, ranking, guest, onlyInCareer } = player;
  const old = id === null ? null : getPlayer(db, id);
  if (old?.erased) throw refusal('player-erased', { name: old.name });
  const isNewcomer = old === null || !isSameName(old.ownName, ownName);
  const others = namesakesOf(db, ownName).filter((other) => other.id !== id);
  checkNamesakes(player, others, isNewcomer);
  relabel(db, others, true);
  if (old) followDetails(db, old.id, old, player);
  const name = shownName(db, player, others.length > 0);
  const columns =
    'name, name_key, own_name, own_key, kit, computer, club, categories, ranking, archived, guest, in_careers';
  const names = [name, nameKey(name), ownName, nameKey(ownName)];
  const flags = [archived, guest, onlyInCareer ?? false].map(Number);
  const values = [...names, kit, computer, club, JSON.stringify(categories), ranking, ...flags];
  const gaps = values.map(() => '?').join();
  const { lastInsertRowid } =
    id === null
      ? statement(db, `INSERT INTO players (${columns}) VALUES (${gaps})`).run(values)
      : statement(db, `UPDATE players SET (${columns}) = (${gaps}) WHERE id = ?`).run(values, id);
  const saved = { ...player, id: id ?? Number(lastInsertRowid), name };
  if (old && isNewcomer) {
    keepName(db, old);
    relabel(db, namesakesOf(db, old.ownName));
  }
  const hasWish = old
    ? isNewcomer && isLeftOut(db, 'players', old.id)
    : others.length === 0 && isNameLeftOut(db, ownName);
  if (hasWish) leaveOut(db, 'players', saved.id);
  return saved;
}

export const addPlayer = (db: Db, { name, ...more }: Pick<Player, 'name' | 'onlyInCareer'>): Player =>
  savePlayer(db, {
    ...{ ...NO_DETAILS, ...more },
    ...{ ownName: checkedName(name), kit: nextKit(db), computer: null, archived: false },
  });

export function unarchivePlayers(db: Db, ids: readonly (PlayerId | null)[]): void {
  db.prepare('UPDATE players SET archived = 0 WHERE archived AND id IN (SELECT value FROM json_each(?))').run(
    JSON.stringify(ids),
  );
}

/** One player for each name, in the names' order. Whoever is unknown, archived or only in a career is on the list afterwards. */
export const ensurePlayers = (db: Db, names: readonly string[]): Player[] =>
  names.map((name) => {
    const { onlyInCareer, ...player } = findPlayerByName(db, name) ?? addPlayer(db, { name });
    return player.archived || onlyInCareer ? savePlayer(db, { ...player, archived: false }) : player;
  });

export const competitionName = (db: Db, id: number | null): RecentMatch['competition'] =>
  db
    .prepare<[number | null], RecentMatch['competition']>(
      'SELECT id, name FROM competitions WHERE id = ? AND deleted_at IS NULL',
    )
    .get(id) ?? null;

/** With `undrawn`, also those in which the player is only on the entry list. */
export const competitionsOfPlayer = (db: Db, id: PlayerId, { undrawn = true } = {}): PlayerRecord['competitions'] =>
  db
    .prepare<[PlayerId, number], PlayerRecord['competitions'][number]>(
      `SELECT competitions.id, name, date, iif(status = 'finished', min(place), NULL) AS place FROM entrant_players
       JOIN entrants ON entrants.competition_id = entrant_players.competition_id AND entrants.id = entrant_id
       JOIN competitions ON competitions.id = entrants.competition_id
       WHERE player_id = ? AND undrawn <= ? AND career_id IS NULL AND deleted_at IS NULL
       GROUP BY competitions.id ORDER BY date DESC, competitions.id DESC`,
    )
    .all(id, Number(undrawn));
