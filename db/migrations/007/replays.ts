import { deflateRawSync } from 'node:zlib';
import type { Database as Db } from 'better-sqlite3';

/** Replays were JSON text. Deflated, they take a third of the room. */
export function deflatedReplays(db: Db): void {
  db.function('deflated', (json) => deflateRawSync(String(json)));
  db.exec(`
ALTER TABLE goals RENAME TO text_goals;
CREATE TABLE goals (
  match_id INTEGER NOT NULL REFERENCES reports (match_id) ON DELETE CASCADE,
  position INTEGER NOT NULL,
  side TEXT NOT NULL CHECK (side IN ('home', 'away')),
  second REAL NOT NULL,
  own_goal INTEGER NOT NULL,
  replay BLOB,
  PRIMARY KEY (match_id, position)
) STRICT;
INSERT INTO goals SELECT match_id, position, side, second, own_goal, iif(replay IS NULL, NULL, deflated(replay)) FROM text_goals;
DROP TABLE text_goals;
`);
}

/** The saves, hits on the woodwork and deciding penalties that a match's highlights can show. */
export const nearThings = `
CREATE TABLE near_things (
  match_id INTEGER NOT NULL REFERENCES reports (match_id) ON DELETE CASCADE,
  position INTEGER NOT NULL,
  second REAL NOT NULL,
  winner TEXT CHECK (winner IN ('home', 'away')),
  replay BLOB NOT NULL,
  PRIMARY KEY (match_id, position)
) STRICT;
`;

/** A goal just before extra time is a late one too. */
export const regularSeconds = 'ALTER TABLE reports ADD COLUMN regular_seconds REAL;';
