/** Replays and snapshots are JSON that carries its own version. */
export const reportTables = `
CREATE TABLE reports (
  match_id INTEGER PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
  key TEXT NOT NULL UNIQUE,
  seconds REAL NOT NULL
) STRICT;

CREATE TABLE report_sides (
  match_id INTEGER NOT NULL REFERENCES reports (match_id) ON DELETE CASCADE,
  side TEXT NOT NULL CHECK (side IN ('home', 'away')),
  kit TEXT NOT NULL,
  shots INTEGER NOT NULL,
  saves INTEGER NOT NULL,
  corners INTEGER NOT NULL,
  placing_kicks INTEGER NOT NULL,
  colour_kept INTEGER NOT NULL,
  PRIMARY KEY (match_id, side)
) STRICT, WITHOUT ROWID;

CREATE TABLE goals (
  match_id INTEGER NOT NULL REFERENCES reports (match_id) ON DELETE CASCADE,
  position INTEGER NOT NULL,
  side TEXT NOT NULL CHECK (side IN ('home', 'away')),
  second REAL NOT NULL,
  own_goal INTEGER NOT NULL,
  replay TEXT,
  PRIMARY KEY (match_id, position)
) STRICT;

CREATE TABLE unfinished_matches (
  key TEXT PRIMARY KEY,
  fixture_id INTEGER,
  home_player_id INTEGER REFERENCES players (id) ON DELETE SET NULL,
  away_player_id INTEGER REFERENCES players (id) ON DELETE SET NULL,
  sides TEXT NOT NULL,
  home_goals INTEGER NOT NULL,
  away_goals INTEGER NOT NULL,
  period TEXT,
  saved_at INTEGER NOT NULL,
  snapshot TEXT NOT NULL
) STRICT;
`;
