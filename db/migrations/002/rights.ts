export const rightTables = `
ALTER TABLE competitions ADD COLUMN pads TEXT NOT NULL DEFAULT 'off';
ALTER TABLE changes ADD COLUMN sender TEXT;

-- The seal signs the tickets of one right, and never leaves this computer.
CREATE TABLE rights (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  competition_id INTEGER NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  secret TEXT NOT NULL UNIQUE,
  seal TEXT NOT NULL,
  may_correct INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A result stays here after it has counted, so that the same one sent again changes nothing.
CREATE TABLE sent_results (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  competition_id INTEGER NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
  right_id INTEGER NOT NULL,
  own_id TEXT NOT NULL,
  state TEXT NOT NULL,
  facts TEXT NOT NULL,
  UNIQUE (right_id, own_id)
) STRICT;
CREATE INDEX sent_results_by_state ON sent_results (competition_id, state);

-- At most one row: what the phones were shown when the app last ran.
CREATE TABLE served (
  competition_id INTEGER NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
  url TEXT NOT NULL,
  since INTEGER NOT NULL
) STRICT;
`;
