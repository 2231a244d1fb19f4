import { CHARACTERS } from '../core/characters.ts';
import type { PlayerId } from '../core/club/people/player.ts';
import type { KitName } from '../core/kit.ts';
import { refusal } from '../core/refusal.ts';
import type { Level } from '../core/vocabulary.ts';
import type { Db } from './connection.ts';

export interface StoredCareer {
  readonly id: number;
  readonly playerId: PlayerId;
  readonly season: number;
}

/** The one whose competitions changed last comes first. */
export const listCareers = (db: Db): StoredCareer[] =>
  db
    .prepare<[], StoredCareer>(
      `SELECT careers.id, player_id AS playerId, coalesce(max(career_season), 0) AS season FROM careers
       LEFT JOIN competitions ON career_id = careers.id GROUP BY careers.id
       ORDER BY max((SELECT max(id) FROM changes WHERE competition_id = competitions.id)) DESC`,
    )
    .all();

export function getCareer(db: Db, id: number): StoredCareer {
  const career = listCareers(db).find((one) => one.id === id);
  if (career) return career;
  throw refusal('unknown-career');
}

export const insertCareer = (db: Db, playerId: PlayerId): number =>
  Number(db.prepare('INSERT INTO careers (player_id) VALUES (?)').run(playerId).lastInsertRowid);

export function deleteCareer(db: Db, id: number): void {
  db.prepare('DELETE FROM careers WHERE id = ?').run(id);
}

export function joinCareer(db: Db, competitions: readonly number[], careerId: number, season: number): void {
  const join = db.prepare('UPDATE competitions SET career_id = ?, career_season = ? WHERE id = ?');
  for (const id of competitions) join.run(careerId, season, id);
}

/** In the order in which they were made: the divisions from the highest down, and then the cup. */
export const competitionsOfSeason = (db: Db, careerId: number, season: number): number[] =>
  db
    .prepare<[number, number], number>(
      'SELECT id FROM competitions WHERE career_id = ? AND career_season = ? AND deleted_at IS NULL ORDER BY id',
    )
    .pluck()
    .all(careerId, season);

export const careerOfCompetition = (db: Db, id: number): number | null =>
  db.prepare<[number], number | null>('SELECT career_id FROM competitions WHERE id = ?').pluck().get(id) ?? null;

/** The career and season that a fixture belongs to, if any. */
export const seasonOfFixture = (db: Db, fixtureId: number): StoredCareer | undefined =>
  db
    .prepare<[number], StoredCareer>(
      `SELECT careers.id, player_id AS playerId, career_season AS season FROM fixtures
       JOIN competitions ON competitions.id = competition_id JOIN careers ON careers.id = career_id WHERE fixtures.id = ?`,
    )
    .get(fixtureId);

/** Each opponent whom the career's player has met, with their first match. */
export const firstMeetings = (db: Db, { id, playerId }: StoredCareer): { level: Level; matchId: number }[] =>
  db
    .prepare<[PlayerId, number], { level: Level; matchId: number }>(
      `SELECT computer AS level, min(matches.id) AS matchId FROM match_players AS own
       JOIN matches ON matches.id = own.match_id JOIN competitions ON competitions.id = competition_id
       JOIN match_players AS other ON other.match_id = matches.id JOIN players ON players.id = other.player_id
       WHERE own.player_id = ? AND career_id = ? AND counts AND computer NOT NULL GROUP BY computer`,
    )
    .all(playerId, id);

export function setKit(db: Db, playerId: PlayerId, kit: KitName): void {
  db.prepare('UPDATE players SET kit = ? WHERE id = ?').run(kit, playerId);
}

/** All careers share one player for each opponent. No typed name has a space in its key, so none can clash with it. */
export const ensureOpponent = (db: Db, level: Level): PlayerId =>
  db
    .prepare<{ level: Level; name: string; key: string; kit: KitName }, PlayerId>(
      `INSERT INTO players (name, own_name, name_key, own_key, kit, computer, in_careers)
       VALUES (@name, @name, @key, @key, @kit, @level, 1)
       ON CONFLICT (name_key) DO UPDATE SET name = @name, own_name = @name RETURNING id`,
    )
    .pluck()
    .get({ ...CHARACTERS[level], level, key: `career ${level}` }) ?? 0;
