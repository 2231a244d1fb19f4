/**
 * Formats 2 and 3 wrote a long import in parts, under a hidden competition without entrants and with hidden players.
 * This deletes what an interrupted import has left of those, and the two columns that hid them.
 */
export const withoutStaging = `
CREATE TEMP TABLE unfinished AS SELECT id FROM competitions
  WHERE staged_at NOT NULL AND id NOT IN (SELECT competition_id FROM entrants);
DELETE FROM competitions WHERE id IN temp.unfinished;
DELETE FROM players WHERE staged_for IN temp.unfinished;
DROP TABLE temp.unfinished;

ALTER TABLE competitions DROP COLUMN staged_at;
ALTER TABLE players DROP COLUMN staged_for;
`;
