export const sharingTables = `
-- The same in every club that the competition is handed to, and part of each calendar event's identity.
ALTER TABLE competitions ADD COLUMN uid TEXT NOT NULL DEFAULT '';
UPDATE competitions SET uid = lower(hex(randomblob(16)));
CREATE UNIQUE INDEX competitions_by_uid ON competitions (uid);

-- The versions of a competition that have left or reached this club in a file. Those only heard of have no facts.
CREATE TABLE handed_versions (
  id INTEGER PRIMARY KEY,
  competition_id INTEGER NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
  version TEXT NOT NULL,
  facts TEXT,
  -- The change that took it in, so that undoing it makes the file new again.
  change_id INTEGER
) STRICT;
CREATE INDEX versions_of_competition ON handed_versions (competition_id);

-- Whom a file's keys stand for here, whatever they are called by now.
CREATE TABLE handed_players (
  competition_id INTEGER NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
  key INTEGER NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  PRIMARY KEY (competition_id, key)
) STRICT, WITHOUT ROWID;

ALTER TABLE club_details ADD COLUMN site_folder TEXT NOT NULL DEFAULT '';
CREATE TABLE unpublished_competitions (id INTEGER PRIMARY KEY REFERENCES competitions (id) ON DELETE CASCADE) STRICT;
CREATE TABLE unpublished_players (id INTEGER PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE) STRICT;
`;
