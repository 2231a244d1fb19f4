import type { Db } from '../connection.ts';
import { clubTables } from './001/club.ts';
import { competitionTables } from './001/competitions.ts';
import { importTables } from './001/imports.ts';
import { reportTables } from './001/reports.ts';
import { seasonTables } from './001/seasons.ts';

/** Entry n takes a database from format n to n + 1. A released entry is never edited. */
export const MIGRATIONS: readonly string[] = [
  [clubTables, competitionTables, reportTables, seasonTables, importTables].join('\n'),
];

export const formatOf = (db: Db): number => Number(db.pragma('user_version', { simple: true }));

export function migrate(db: Db, migrations: readonly string[] = MIGRATIONS): void {
  db.transaction(() => {
    // Read inside the transaction: another program may have migrated a moment ago.
    for (const sql of migrations.slice(formatOf(db))) db.exec(sql);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}
