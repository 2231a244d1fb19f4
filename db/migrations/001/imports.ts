export const importTables = `
-- The files that a league was filled from, so that one of them is recognised when it comes again.
CREATE TABLE imported_files (
  id INTEGER PRIMARY KEY,
  competition_id INTEGER NOT NULL REFERENCES competitions(id) ON DELETE CASCADE,
  file_name TEXT NOT NULL,
  sha256 TEXT NOT NULL
) STRICT;
CREATE INDEX imported_files_by_competition ON imported_files (competition_id);

-- Whom each name in those files stood for. It outlasts a rename or a merge, which would otherwise double the results.
CREATE TABLE imported_names (
  competition_id INTEGER NOT NULL REFERENCES competitions(id) ON DELETE CASCADE,
  name_key TEXT NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players(id) ON DELETE CASCADE,
  PRIMARY KEY (competition_id, name_key)
) STRICT;
CREATE INDEX imported_names_by_player ON imported_names (player_id);
`;
