import type { Db } from './connection.ts';

/** The id that the table's next row will get. */
export const nextId = (db: Db, table: 'competitions' | 'players' | 'matches'): number =>
  (db.prepare<[string], number>('SELECT seq FROM sqlite_sequence WHERE name = ?').pluck().get(table) ?? 0) + 1;
