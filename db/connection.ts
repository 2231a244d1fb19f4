import Database from 'better-sqlite3';
import { refusal } from '../core/refusal.ts';
import { APPLICATION_ID, formatOf } from './migrations/migrate.ts';

export type Db = Database.Database;

/** How long a write waits for another program's write to end. */
const BUSY_TIMEOUT_MS = 5_000;
/** Room for a whole club, which `FileGuard` keeps there. It is taken only as needed. */
const CACHE_KB = 2 * 1024 * 1024;

/** WAL lets the app and the command line share the file; FULL puts each commit on the disk before it is confirmed. */
export function connect(file: string): Db {
  const db = new Database(file, { timeout: BUSY_TIMEOUT_MS });
  try {
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    // On macOS a plain fsync leaves the data in the drive's own cache.
    db.pragma('fullfsync = ON');
    db.pragma(`cache_size = -${CACHE_KB}`);
    db.pragma('foreign_keys = ON');
    // What is deleted must not stay in the file's free space, from where it would reach the backups.
    db.pragma('secure_delete = ON');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Checks a file without changing a byte of it, and returns its format: 0 when it holds nothing yet. */
export function inspect(file: string, newestFormat: number, check: 'quick_check' | 'integrity_check'): number {
  const db = new Database(file, { readonly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    return db.transaction(() => {
      if (db.prepare('SELECT count(*) FROM sqlite_schema').pluck().get() === 0) return 0;
      if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) throw refusal('database-foreign', { file });
      if (formatOf(db) > newestFormat) throw refusal('database-newer', { file });
      if (db.pragma(`${check}(1)`, { simple: true }) !== 'ok') throw refusal('database-damaged', { file });
      return formatOf(db);
    })();
  } finally {
    db.close();
  }
}
