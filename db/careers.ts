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

/** All careers share one player for each opponent. No typed name has a space in its key, so none can clash with it. */
export const ensureOpponent = (db: Db, level: Level, name: string, kit: KitName): PlayerId =>
  db
    .prepare<{ level: Level; name: string; key: string; kit: KitName }, PlayerId>(
      `INSERT INTO players (name, own_name, name_key, own_key, kit, computer, in_careers)
       VALUES (@name, @name, @key, @key, @kit, @level, 1)
       ON CONFLICT (name_key) DO UPDATE SET name = @name, own_name = @name RETURNING id`,
    )
    .pluck()
    .get({ level, name, kit, key: `career ${level}` }) ?? 0;
