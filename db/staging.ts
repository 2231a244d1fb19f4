import { randomUUID } from 'node:crypto';
import Database from 'better-sqlite3';
import type { Fixture } from '../core/club/competitions/competition.ts';
import type { Setup } from '../core/club/competitions/setup.ts';
import type { PlayerId } from '../core/club/people/player.ts';
import { refusal } from '../core/refusal.ts';
import type { Db } from './connection.ts';
import { addPlayer } from './players.ts';

/**
 * A long import is written in many short transactions, under a competition that no list shows, with matches that do
 * not count and players whom no name finds. One last transaction makes it all real, so it is still all or nothing.
 */

/** An import that has written nothing for this long was killed. */
const ABANDONED_MS = 5 * 60_000;
const ROWS_A_DELETE = 2_000;

/** No name's key holds a line end, so a key behind this is never found and never in the way. */
const keyPrefix = (stagingId: number): string => `${stagingId}\n`;

export function openStaging(db: Db, setup: Setup): number {
  const insert = db.prepare(
    'INSERT INTO competitions (name_key, setup, archived, staged_at, uid) VALUES (char(10) || hex(randomblob(8)), ?, 1, ?, ?)',
  );
  return Number(insert.run(JSON.stringify(setup), Date.now(), randomUUID()).lastInsertRowid);
}

/** Says that the import is alive. It is refused if a restore or a sweep has taken its rows. */
export function touchStaging(db: Db, stagingId: number): void {
  const touch = db.prepare(
    'UPDATE competitions SET staged_at = iif(staged_at IS NULL, NULL, ?) WHERE id = ? AND staged_at IS NOT 0',
  );
  if (touch.run(Date.now(), stagingId).changes === 0) throw refusal('changed-meanwhile');
}

export function stagePlayer(db: Db, stagingId: number, name: string): PlayerId {
  const { id } = addPlayer(db, { name });
  db.prepare(
    'UPDATE players SET staged_for = @stagingId, name_key = @prefix || name_key, own_key = @prefix || own_key WHERE id = @id',
  ).run({ stagingId, prefix: keyPrefix(stagingId), id });
  return id;
}

export function stageFixtures(db: Db, stagingId: number, fixtures: readonly Fixture[]): void {
  const insert = db.prepare('INSERT INTO fixtures (id, competition_id, facts) VALUES (?, ?, ?)');
  for (const fixture of fixtures) insert.run(fixture.id, stagingId, JSON.stringify(fixture));
}

/** The staging becomes the league itself, or hands its matches to the league that was there, whose saving makes them count. */
export function publishStaged(db: Db, stagingId: number, leagueId: number): void {
  touchStaging(db, stagingId);
  try {
    db.prepare(
      'UPDATE players SET staged_for = NULL, name_key = substr(name_key, @from), own_key = substr(own_key, @from) WHERE staged_for = @stagingId',
    ).run({ from: keyPrefix(stagingId).length + 1, stagingId });
  } catch (error) {
    const isNameTaken = error instanceof Database.SqliteError && error.code === 'SQLITE_CONSTRAINT_UNIQUE';
    throw isNameTaken ? refusal('changed-meanwhile') : error;
  }
  if (stagingId !== leagueId) {
    db.prepare('UPDATE matches SET competition_id = ? WHERE competition_id = ?').run(leagueId, stagingId);
    db.prepare('DELETE FROM competitions WHERE id = ?').run(stagingId);
  } else if (
    db.prepare('UPDATE competitions SET staged_at = NULL, archived = 0 WHERE id = ? AND staged_at').run(leagueId)
      .changes > 0
  )
    db.prepare('UPDATE matches SET counts = 1 WHERE competition_id = ?').run(leagueId);
}

export const abandonedStagings = (db: Db): number[] =>
  db
    .prepare<[number], number>('SELECT id FROM competitions WHERE staged_at < ?')
    .pluck()
    .all(Date.now() - ABANDONED_MS);

/** Deletes some of what a failed import has left, and says whether that was the last of it. */
export function discardStaged(db: Db, stagingId: number): boolean {
  if (
    db.prepare('UPDATE competitions SET staged_at = 0 WHERE id = ? AND staged_at IS NOT NULL').run(stagingId)
      .changes === 0
  )
    return true;
  const deleteSome = (table: string, column: string): boolean =>
    db
      .prepare(`DELETE FROM ${table} WHERE id IN (SELECT id FROM ${table} WHERE ${column} = ? LIMIT ${ROWS_A_DELETE})`)
      .run(stagingId).changes > 0;
  if (
    deleteSome('matches', 'competition_id') ||
    deleteSome('fixtures', 'competition_id') ||
    deleteSome('players', 'staged_for')
  )
    return false;
  db.prepare('DELETE FROM competitions WHERE id = ?').run(stagingId);
  return true;
}
