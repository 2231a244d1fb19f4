export const seasonTables = `
CREATE TABLE seasons (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE,
  place_points TEXT NOT NULL,
  other_points INTEGER NOT NULL,
  best_of INTEGER
) STRICT;

CREATE TABLE season_events (
  season_id INTEGER NOT NULL REFERENCES seasons (id) ON DELETE CASCADE,
  competition_id INTEGER NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
  PRIMARY KEY (season_id, competition_id)
) STRICT, WITHOUT ROWID;

-- Derived: the matches that count, packed 1024 ids to a page, so that ratings can be replayed from the start at every
-- reading. The triggers drop a page that no longer holds, and a missing page is read from the matches.
CREATE TABLE ledger_pages (
  page INTEGER PRIMARY KEY,
  entries BLOB NOT NULL
) STRICT;
CREATE TRIGGER ledger_after_insert AFTER INSERT ON matches
BEGIN DELETE FROM ledger_pages WHERE page = new.id / 1024; END;
CREATE TRIGGER ledger_after_update AFTER UPDATE ON matches
BEGIN DELETE FROM ledger_pages WHERE page = old.id / 1024; END;
CREATE TRIGGER ledger_after_delete AFTER DELETE ON matches
BEGIN DELETE FROM ledger_pages WHERE page = old.id / 1024; END;
`;
