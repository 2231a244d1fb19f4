import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { setAside, unlockSideFiles } from './club-files.ts';
import type { Db } from './connection.ts';
import { isDamage } from './trouble.ts';
import { wishTables } from './wishes.ts';

/** A competition is named by its uid here, because its id may be another's after a restore. */
const laptopTables = `
-- The seal signs the tickets of one right.
CREATE TABLE IF NOT EXISTS laptop.rights (
  id INTEGER NOT NULL UNIQUE,
  competition_uid TEXT NOT NULL,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  secret TEXT NOT NULL UNIQUE,
  seal TEXT NOT NULL,
  may_correct INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE IF NOT EXISTS laptop.pad_modes (competition_uid TEXT PRIMARY KEY, mode TEXT NOT NULL) STRICT;

-- What the pads have counted. The players are part of the key, since a fixture can be paired anew.
CREATE TABLE IF NOT EXISTS laptop.counts (
  competition_uid TEXT NOT NULL,
  fixture_id INTEGER NOT NULL,
  players TEXT NOT NULL,
  count TEXT NOT NULL,
  PRIMARY KEY (competition_uid, fixture_id, players)
) STRICT;

-- At most one row: what the phones were shown when the app last ran.
CREATE TABLE IF NOT EXISTS laptop.served (competition_uid TEXT NOT NULL, url TEXT NOT NULL, since INTEGER NOT NULL) STRICT;
`;

function isDamaged(file: string): boolean {
  const db = new Database(file, { readonly: true });
  try {
    return db.pragma('quick_check(1)', { simple: true }) !== 'ok';
  } catch (error) {
    return isDamage(error);
  } finally {
    db.close();
  }
}

/**
 * What belongs to this computer and not to the club is in a file of its own, which no backup or restore touches.
 * A damaged one is begun afresh, since the club must still open.
 */
export function attachLaptop(db: Db, folder: string): void {
  const file = join(folder, 'laptop.sqlite');
  unlockSideFiles(file);
  if (existsSync(file) && isDamaged(file)) setAside(file);
  db.prepare('ATTACH ? AS laptop').run(file);
  db.pragma('laptop.journal_mode = WAL');
  db.pragma('laptop.synchronous = FULL');
  db.exec(laptopTables + wishTables);
}

/** The codes stay, so that printed ones work. The seals are new, so no ticket of the rehearsal is good in the real club. */
export function markAsRehearsal(db: Db): void {
  db.exec(`CREATE TABLE laptop.rehearsal (unused INTEGER) STRICT;
    UPDATE rights SET seal = hex(randomblob(16));
    DELETE FROM served`);
}

export const isRehearsal = (db: Db): boolean =>
  db.prepare("SELECT 1 FROM laptop.sqlite_schema WHERE name = 'rehearsal'").get() !== undefined;
