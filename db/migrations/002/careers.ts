/** A career is made of ordinary competitions and players, which these columns keep out of the club's own lists. */
export const careerTables = `
CREATE TABLE careers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  player_id INTEGER NOT NULL REFERENCES players (id)
) STRICT;
ALTER TABLE competitions ADD COLUMN career_id INTEGER REFERENCES careers (id) ON DELETE CASCADE;
ALTER TABLE competitions ADD COLUMN career_season INTEGER;
ALTER TABLE players ADD COLUMN in_careers INTEGER NOT NULL DEFAULT 0;
`;
