import type { PlayerId } from '../core/club/people/player.ts';
import type { Drill, DrillScore } from '../core/game/practice/record.ts';
import type { PuzzleTry } from '../core/game/puzzles/tries.ts';
import type { Db } from './connection.ts';

/** Null stands for the guests. A merge passes these rows on, and deleting a player deletes them. */
type Whose = PlayerId | null;

export const mayPractise = (db: Db, id: PlayerId): boolean =>
  db.prepare('SELECT 1 FROM players WHERE id = ? AND computer IS NULL AND NOT erased').get(id) !== undefined;

export const drillScoresOf = (db: Db, playerId: Whose): DrillScore[] =>
  db
    .prepare<[Whose], DrillScore>('SELECT drill, score FROM drill_scores WHERE player_id IS ? ORDER BY id')
    .all(playerId);

export function addDrillScore(db: Db, playerId: Whose, drill: Drill, score: number): void {
  db.prepare('INSERT INTO drill_scores (player_id, drill, score) VALUES (?, ?, ?)').run(playerId, drill, score);
}

export const triesOf = (db: Db, playerId: Whose): PuzzleTry[] =>
  db
    .prepare<[Whose], PuzzleTry>(
      'SELECT puzzle, rating, day, outcome FROM puzzle_tries WHERE player_id IS ? ORDER BY id',
    )
    .all(playerId);

export const hasTry = (db: Db, key: string): boolean =>
  db.prepare('SELECT 1 FROM puzzle_tries WHERE key = ?').get(key) !== undefined;

export function addTry(db: Db, playerId: Whose, key: string, one: PuzzleTry): void {
  db.prepare(
    `INSERT INTO puzzle_tries (player_id, key, puzzle, rating, day, outcome)
     VALUES (@playerId, @key, @puzzle, @rating, @day, @outcome)`,
  ).run({ ...one, playerId, key });
}

export function markSolved(db: Db, key: string): void {
  db.prepare("UPDATE puzzle_tries SET outcome = 'solved' WHERE key = ? AND outcome = 'missed'").run(key);
}

export function forgetPractice(db: Db, playerId: PlayerId): void {
  for (const table of ['drill_scores', 'puzzle_tries'])
    db.prepare(`DELETE FROM ${table} WHERE player_id = ?`).run(playerId);
}
