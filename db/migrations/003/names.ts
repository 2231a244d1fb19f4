import type { Database as Db } from 'better-sqlite3';

const KEYS = [
  ['players', 'name_key'],
  ['players', 'own_key'],
  ['competitions', 'name_key'],
  ['seasons', 'name_key'],
  ['imported_names', 'name_key'],
];

/** U+FFFE and its like no longer tell names apart. Of two names that differ only by them, each keeps its key. */
export function keysWithoutNoncharacters(db: Db): void {
  db.function('characters', (key: string) => key.replace(/\p{Noncharacter_Code_Point}/gu, ''));
  for (const [table, key] of KEYS)
    db.exec(`UPDATE OR IGNORE ${table} SET ${key} = characters(${key}) WHERE ${key} != characters(${key})`);
}
