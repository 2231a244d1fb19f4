/** What each player has done in drills and puzzles. Rows without a player are the guests'. */
export const practiceTables = `
CREATE TABLE drill_scores (
  id INTEGER PRIMARY KEY,
  player_id INTEGER REFERENCES players (id) ON DELETE CASCADE,
  drill TEXT NOT NULL,
  score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 10)
) STRICT;
CREATE INDEX drill_scores_of_player ON drill_scores (player_id);

CREATE TABLE puzzle_tries (
  id INTEGER PRIMARY KEY,
  player_id INTEGER REFERENCES players (id) ON DELETE CASCADE,
  key TEXT NOT NULL UNIQUE,
  puzzle INTEGER NOT NULL CHECK (puzzle >= 0),
  rating INTEGER NOT NULL CHECK (rating BETWEEN 0 AND 4000),
  day TEXT CHECK (day IS date(day)),
  outcome TEXT NOT NULL CHECK (outcome IN ('missed', 'solved', 'given-up'))
) STRICT;
CREATE INDEX puzzle_tries_of_player ON puzzle_tries (player_id);
`;

const LEARN = "(SELECT fields FROM settings WHERE section = 'learn' AND json_valid(fields))";
const IS_SCORE = "score.type = 'integer' AND score.value BETWEEN 0 AND 10";

/** Nobody knows who made the earlier scores, so they become the guests'. A best one may be older than all that are listed. */
export const guestsDrillScores = `
INSERT INTO drill_scores (drill, score)
  SELECT score.key, score.value FROM json_each(${LEARN}, '$.best') AS score
  WHERE ${IS_SCORE} AND score.value NOT IN (SELECT value FROM json_each(${LEARN}, '$.history.' || json_quote(score.key)));
INSERT INTO drill_scores (drill, score)
  SELECT drill.key, score.value FROM json_each(${LEARN}, '$.history') AS drill, json_each(iif(drill.type = 'array', drill.value)) AS score
  WHERE ${IS_SCORE} ORDER BY drill.key, score.key;
UPDATE settings SET fields = json_remove(fields, '$.best', '$.history') WHERE section = 'learn' AND json_valid(fields);
`;
