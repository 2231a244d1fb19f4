import { hash, randomUUID } from 'node:crypto';
import type { Database as Db } from 'better-sqlite3';

const TABLES = `
ALTER TABLE players ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;
ALTER TABLE club_details ADD COLUMN site_findable INTEGER NOT NULL DEFAULT 0;
-- The same in a club and in all its backups.
ALTER TABLE club_details ADD COLUMN origin TEXT NOT NULL DEFAULT '';

-- The names that a player has had, each with the id that went with it: that of a merged player is gone.
CREATE TABLE spellings (
  player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  had_id INTEGER NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (player_id, had_id, name)
) STRICT, WITHOUT ROWID;

-- The erasures, each with the marks by which its person is known in an older backup or file. No mark is a name.
CREATE TABLE wishes (
  mark TEXT NOT NULL,
  wish TEXT NOT NULL,
  kind TEXT NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (mark, wish)
) STRICT, WITHOUT ROWID;
`;

/** Earlier formats kept no former names, but their history and their results tell most of them. */
const SPELLINGS = `
CREATE TEMP TABLE facts AS SELECT id, fact FROM changes WHERE json_valid(fact);
CREATE TEMP TABLE named AS SELECT DISTINCT value ->> 'playerId' AS had_id, value ->> 'name' AS name
  FROM facts, json_tree(fact) WHERE iif(type = 'object', json_type(value, '$.playerId') = 'integer' AND json_type(value, '$.name') = 'text', 0);

-- A merged player's results have passed to the one who stayed.
CREATE TEMP TABLE heirs AS SELECT id AS had_id, id AS player_id FROM players UNION
  SELECT fact ->> format('$.sides[%d][%d].playerId', side = 'away', position) AS had_id, player_id
  FROM (SELECT max(id), fact, fact ->> 'fixtureId' AS fixture_id FROM facts WHERE fact ->> 'kind' = 'result' GROUP BY 3)
  JOIN matches USING (fixture_id) JOIN match_players ON match_id = matches.id
  WHERE counts AND fact -> 'undos' IS NULL AND had_id NOT IN (SELECT id FROM players);
INSERT OR IGNORE INTO spellings SELECT player_id, had_id, named.name FROM named JOIN heirs USING (had_id)
  JOIN players ON players.id = player_id WHERE had_id != player_id OR named.name != own_name;

-- The spare entry of someone who was drawn twice keeps its spelling in the place of a team's name.
INSERT OR IGNORE INTO spellings SELECT player_id, player_id, team_name FROM competitions
  CROSS JOIN entrants ON entrants.competition_id = competitions.id AND team_name IS NOT NULL
  CROSS JOIN fixtures ON fixtures.competition_id = competitions.id
  CROSS JOIN match_players ON match_id = iif(json_valid(facts), facts ->> '$.result.matchId', NULL)
  WHERE iif(json_valid(setup), setup ->> 'teamSize' IS NULL AND setup ->> 'doubles' IS NOT 1, 0)
    AND iif(json_valid(facts), facts ->> ('$.result.between.' || side), NULL) = entrants.id;
`;

const MERGES = "SELECT fact ->> 'kept', fact ->> 'merged' FROM facts WHERE fact ->> 'kind' = 'merged' ORDER BY id DESC";
const KEEP_MERGED = `
INSERT OR IGNORE INTO spellings
  SELECT id, coalesce((SELECT had_id FROM named WHERE name = @merged AND had_id NOT IN (SELECT id FROM players)), id), @merged
  FROM players WHERE id = coalesce((SELECT player_id FROM spellings WHERE name = @kept), (SELECT id FROM players WHERE name = @kept))`;

export function privacyTables(db: Db): void {
  db.exec(TABLES + SPELLINGS);
  for (const [kept, merged] of db.prepare<[], unknown[]>(MERGES).raw().all())
    db.prepare(KEEP_MERGED).run({ kept, merged });
  db.exec('DROP TABLE temp.facts; DROP TABLE temp.named; DROP TABLE temp.heirs');
  // An old club and its old backups are migrated apart, and must come to the same origin.
  const founders = db.prepare<[], string>('SELECT name FROM players ORDER BY id LIMIT 3').pluck().all();
  db.prepare('UPDATE club_details SET origin = ?').run(
    founders.length > 0 ? hash('sha256', founders.join('\n')) : randomUUID(),
  );
}
