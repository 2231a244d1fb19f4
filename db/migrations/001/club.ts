export const clubTables = `
CREATE TABLE players (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE,
  kit TEXT NOT NULL,
  computer TEXT,
  archived INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE settings (
  section TEXT PRIMARY KEY,
  fields TEXT NOT NULL
) STRICT;
`;
