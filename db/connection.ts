import Database from 'better-sqlite3';

export type Db = Database.Database;

/** How long a write waits for another program's write to end. */
const BUSY_TIMEOUT_MS = 5_000;

export function connect(file: string): Db {
  const db = new Database(file, { timeout: BUSY_TIMEOUT_MS });
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  db.pragma('foreign_keys = ON');
  return db;
}
