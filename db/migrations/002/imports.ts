import type { Database as Db } from 'better-sqlite3';

export const importChoices = `
-- What the user took each column for, by the headings or the shape of the table.
CREATE TABLE import_layouts (layout TEXT PRIMARY KEY, choice TEXT NOT NULL) STRICT, WITHOUT ROWID;

-- Set only while a long import is being written: when it last wrote, and which import a new player came with.
ALTER TABLE competitions ADD COLUMN staged_at INTEGER;
ALTER TABLE players ADD COLUMN staged_for INTEGER;
`;

/** Direction marks no longer tell names apart. Where two players differ only by them, the marked one keeps his key until they are merged. */
export function keysWithoutDirectionMarks(db: Db): void {
  db.function('unmarked', (key: string) => key.replace(/[\u061c\u202a-\u202e\u2066-\u2069]/g, ''));
  for (const table of ['players', 'competitions', 'seasons', 'imported_names'])
    db.exec(`UPDATE OR IGNORE ${table} SET name_key = unmarked(name_key) WHERE name_key != unmarked(name_key)`);
}
