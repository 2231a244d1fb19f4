export const clubTables = `
CREATE TABLE players (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE,
  kit TEXT NOT NULL,
  computer TEXT,
  archived INTEGER NOT NULL DEFAULT 0
) STRICT;

-- What belongs to the sample club. No foreign keys: a merge must never turn a real player into a sample.
CREATE TABLE samples (
  kind TEXT NOT NULL,
  id INTEGER NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (kind, id)
) STRICT;

CREATE TABLE settings (
  section TEXT PRIMARY KEY,
  fields TEXT NOT NULL
) STRICT;
`;
