/**
 * Fixtures used to be played by the laptop's match settings, so each competition gets those. So do the earlier set-ups
 * in its history, or an undo would change the length of its halves.
 */
export const matchSettings = `
CREATE TEMP TABLE chosen AS SELECT json_remove(fields -> 'rules', '$.ruleSet') AS settings FROM settings
  WHERE section = 'play' AND iif(json_valid(fields), json_type(fields, '$.rules')) = 'object';
UPDATE competitions SET setup = json_set(setup, '$.matchSettings', json(settings)) FROM chosen WHERE json_valid(setup);
UPDATE changes SET patch = json_set(patch, '$.setup.matchSettings', json(settings)) FROM chosen
  WHERE iif(json_valid(patch), json_type(patch, '$.setup')) = 'object';
DROP TABLE temp.chosen;
`;

/** Every kick-off of a fixture on screen. An unfinished match may go on by the settings with which it began. */
export const kickOffs = `
CREATE TABLE kick_offs (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE,
  competition_id INTEGER NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
  fixture_id INTEGER NOT NULL,
  entrants TEXT,
  rules TEXT NOT NULL,
  home_goals INTEGER NOT NULL,
  away_goals INTEGER NOT NULL
) STRICT;
CREATE INDEX kick_offs_of_fixture ON kick_offs (competition_id, fixture_id);
INSERT INTO kick_offs (key, competition_id, fixture_id, rules, home_goals, away_goals)
  SELECT key, competition_id, fixture_id, snapshot -> '$.game.settings', home_goals, away_goals
  FROM unfinished_matches JOIN fixtures ON fixtures.id = fixture_id
  WHERE iif(json_valid(snapshot), json_type(snapshot, '$.game.settings')) = 'object' ORDER BY saved_at;
`;
