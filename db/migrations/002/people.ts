/** `name` stays the name that is shown, which carries the club where two players share their own name. */
export const people = `
ALTER TABLE players ADD COLUMN own_name TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN own_key TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN club TEXT;
ALTER TABLE players ADD COLUMN categories TEXT NOT NULL DEFAULT '[]';
ALTER TABLE players ADD COLUMN ranking INTEGER;
ALTER TABLE players ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;
UPDATE players SET own_name = name, own_key = name_key;
CREATE INDEX namesakes ON players (own_key);

-- The club and categories that a player had in a past competition, once they have changed since.
CREATE TABLE past_details (
  competition_id INTEGER NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
  player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  club TEXT,
  categories TEXT NOT NULL,
  guest INTEGER NOT NULL,
  PRIMARY KEY (competition_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE club_details (
  name TEXT NOT NULL,
  categories TEXT NOT NULL,
  logo BLOB
) STRICT;
INSERT INTO club_details VALUES ('', '[]', NULL);
`;
