import Database from 'better-sqlite3';
import { demand } from '../../core/club/competitions/consistency/values.ts';
import type { Db } from '../connection.ts';
import { formatOf, type Migration, migrate } from '../migrations/migrate.ts';

interface Part {
  readonly name: string;
  readonly type: string;
  readonly table: string;
  readonly sql: string | null;
}

const partsOf = (db: Db): Part[] =>
  db.prepare<[], Part>('SELECT name, type, tbl_name AS "table", sql FROM main.sqlite_schema').all();

function partsAfter(migrations: readonly Migration[]): Part[] {
  const db = new Database(':memory:');
  try {
    migrate(db, migrations);
    return partsOf(db);
  } finally {
    db.close();
  }
}

/** The database must have all that the migrations create for its format. Extra plain tables are harmless, and allowed. */
export function checkParts(db: Db, migrations: readonly Migration[]): void {
  const expected = partsAfter(migrations.slice(0, Math.max(1, formatOf(db))));
  const found = new Map(partsOf(db).map((part) => [part.name, part]));
  for (const { name, sql } of expected) demand(found.get(name)?.sql === sql, 'missing', { part: name });
  const own = new Set(expected.map(({ name }) => name));
  for (const { name, type, table, sql } of found.values()) {
    const isPlain = type === 'index' || (type === 'table' && !/^CREATE VIRTUAL|\bREFERENCES\b/i.test(sql ?? ''));
    demand(own.has(name) || (isPlain && !own.has(table)), 'foreign', { part: name.slice(0, 80) });
  }
}

export function checkReferences(db: Db): void {
  const broken = db.prepare<[], { table: string; parent: string }>('PRAGMA main.foreign_key_check').get();
  demand(!broken, 'reference', { part: broken?.table ?? '', other: broken?.parent ?? '' });
}

/** A competition's id is multiplied to give those of its fixtures, which must still be exact. */
const HIGHEST_ID = 2 ** 29;

/** The next id of a table is taken from its counter, and must be one that no row has. */
export function checkCounters(db: Db): void {
  for (const { name, type, sql } of partsOf(db)) {
    if (type !== 'table' || !sql?.includes('id INTEGER PRIMARY KEY AUTOINCREMENT') || !/^\w+$/.test(name)) continue;
    const holds = db.prepare<{ name: string }, number>(
      `SELECT coalesce((SELECT min(id) FROM main.${name}), 1) > 0 AND count(*) <= 1 AND typeof(coalesce(seq, 0)) = 'integer'
         AND coalesce(seq, 0) BETWEEN coalesce((SELECT max(id) FROM main.${name}), 0) AND ${HIGHEST_ID}
       FROM main.sqlite_sequence WHERE name = @name`,
    );
    demand(holds.pluck().get({ name }), 'field', { field: `${name}.id` });
  }
}
