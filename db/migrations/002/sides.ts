/** A side becomes a list of players, and ratings are no longer packed into pages. */
export const matchSides = `
DROP TRIGGER ledger_after_insert;
DROP TRIGGER ledger_after_update;
DROP TRIGGER ledger_after_delete;
DROP TABLE ledger_pages;

CREATE TABLE match_players (
  match_id INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
  side TEXT NOT NULL CHECK (side IN ('home', 'away')),
  position INTEGER NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players (id),
  PRIMARY KEY (match_id, side, position)
) STRICT, WITHOUT ROWID;
INSERT INTO match_players
  SELECT id, 'home', 0, home_player_id FROM matches UNION ALL SELECT id, 'away', 0, away_player_id FROM matches;
CREATE INDEX matches_of_player ON match_players (player_id);

DROP INDEX matches_at_home;
DROP INDEX matches_away;
ALTER TABLE matches DROP COLUMN home_player_id;
ALTER TABLE matches DROP COLUMN away_player_id;
`;
