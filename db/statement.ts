import type { Statement } from 'better-sqlite3';
import type { Db } from './connection.ts';

const prepared = new WeakMap<Db, Map<string, Statement>>();

/**
 * Prepared once for a connection. For SQL that runs for each of thousands of rows, where preparing costs more than running.
 * SQLite prepares a statement again for each value that might change its plan. Writing `+?` for `?` prevents that.
 */
export function statement<Values extends unknown[] = unknown[], Row = unknown>(
  db: Db,
  sql: string,
): Statement<Values, Row> {
  const own = prepared.get(db) ?? new Map<string, Statement>();
  if (!own.has(sql)) prepared.set(db, own.set(sql, db.prepare(sql)));
  return own.get(sql) as Statement<Values, Row>;
}
