import type { Database as Db } from 'better-sqlite3';
import { clubTables } from './001/club.ts';
import { competitionTables } from './001/competitions.ts';
import { importTables } from './001/imports.ts';
import { reportTables } from './001/reports.ts';
import { seasonTables } from './001/seasons.ts';

/** Entry n takes a database from format n to n + 1. A released entry is never edited. */
export const MIGRATIONS: readonly string[] = [
  [clubTables, competitionTables, reportTables, seasonTables, importTables].join('\n'),
];

/** "TIPP" in ASCII: marks a SQLite file as a club's. */
export const APPLICATION_ID = 0x54495050;

export const formatOf = (db: Db): number => Number(db.pragma('user_version', { simple: true }));

export function migrate(db: Db, migrations: readonly string[]): void {
  if (formatOf(db) >= migrations.length) return;
  db.transaction(() => {
    // Read again inside the transaction: another program may have migrated a moment ago.
    for (const sql of migrations.slice(formatOf(db))) db.exec(sql);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}
