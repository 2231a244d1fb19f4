/** The JSON columns hold the types of `core/club/competitions/competition.ts`, and are versioned with the database. */
export const competitionTables = `
CREATE TABLE competitions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name_key TEXT NOT NULL UNIQUE,
  setup TEXT NOT NULL,
  draws TEXT NOT NULL DEFAULT '[]',
  decisions TEXT NOT NULL DEFAULT '[]',
  next_fixture_id INTEGER NOT NULL DEFAULT 0,
  clock TEXT,
  archived INTEGER NOT NULL DEFAULT 0,
  -- Drawn afresh at every change, so that a connection can tell whether its copy in memory still holds.
  revision TEXT NOT NULL DEFAULT '',
  -- Derived at every change, so that lists need not work out each competition.
  status TEXT NOT NULL DEFAULT 'drawn',
  entrant_count INTEGER NOT NULL DEFAULT 0,
  played INTEGER NOT NULL DEFAULT 0,
  total INTEGER NOT NULL DEFAULT 0,
  name TEXT GENERATED ALWAYS AS (setup ->> 'name') STORED,
  date TEXT GENERATED ALWAYS AS (setup ->> 'date') STORED
) STRICT;

CREATE TABLE entrants (
  competition_id INTEGER NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
  id INTEGER NOT NULL,
  team_name TEXT,
  seed INTEGER NOT NULL,
  rating INTEGER,
  late INTEGER NOT NULL,
  withdrawn INTEGER NOT NULL,
  -- Derived, for seasons and players' pages.
  place INTEGER,
  PRIMARY KEY (competition_id, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX winners ON entrants (competition_id) WHERE place = 1;

CREATE TABLE entrant_players (
  competition_id INTEGER NOT NULL,
  entrant_id INTEGER NOT NULL,
  position INTEGER NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players (id),
  PRIMARY KEY (competition_id, entrant_id, position),
  FOREIGN KEY (competition_id, entrant_id) REFERENCES entrants (competition_id, id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX entries_of_player ON entrant_players (player_id);

CREATE TABLE fixtures (
  id INTEGER PRIMARY KEY,
  competition_id INTEGER NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
  facts TEXT NOT NULL
) STRICT;
CREATE INDEX fixtures_of_competition ON fixtures (competition_id);

-- A match's score never changes. A correction adds a match and stops the old one counting, so undo can bring it back.
CREATE TABLE matches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  competition_id INTEGER REFERENCES competitions (id) ON DELETE CASCADE,
  fixture_id INTEGER,
  home_player_id INTEGER NOT NULL REFERENCES players (id),
  away_player_id INTEGER NOT NULL REFERENCES players (id),
  home_goals INTEGER NOT NULL CHECK (home_goals >= 0),
  away_goals INTEGER NOT NULL CHECK (away_goals >= 0),
  decider TEXT NOT NULL,
  home_shoot_out INTEGER,
  away_shoot_out INTEGER,
  origin TEXT NOT NULL CHECK (origin IN ('screen', 'typed', 'imported')),
  played_at INTEGER NOT NULL,
  -- The first match that this one corrects, whose turn it takes in the ratings.
  corrects INTEGER,
  counts INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE INDEX matches_of_competition ON matches (competition_id);
CREATE INDEX matches_at_home ON matches (home_player_id);
CREATE INDEX matches_away ON matches (away_player_id);

CREATE TABLE fouls (
  id INTEGER PRIMARY KEY,
  match_id INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
  side TEXT NOT NULL CHECK (side IN ('home', 'away')),
  kind TEXT NOT NULL,
  sanction TEXT,
  second REAL,
  x REAL,
  z REAL
) STRICT;
CREATE INDEX fouls_of_match ON fouls (match_id);

CREATE TABLE changes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  competition_id INTEGER NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
  at INTEGER NOT NULL,
  text_en TEXT NOT NULL,
  text_de TEXT NOT NULL,
  -- For an undo: the earliest change that it took back.
  undoes INTEGER,
  -- What the change replaced; null for the first entry, which cannot be undone.
  patch TEXT
) STRICT;
CREATE INDEX changes_of_competition ON changes (competition_id, id, undoes);
`;
