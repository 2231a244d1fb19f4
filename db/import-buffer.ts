import type { Fixture } from '../core/club/competitions/competition.ts';
import type { Db } from './connection.ts';
import { matchWriter } from './matches.ts';

/**
 * An import collects its rows in temporary tables, which belong to its own connection and do not lock the club. Copying
 * them from there takes a third of the time of inserting them one by one, so other saves wait less.
 */

const TABLES = ['matches', 'match_players', 'fouls', 'fixtures'];

export interface ImportBuffer {
  readonly addMatch: ReturnType<typeof matchWriter>;
  addFixtures(competitionId: number, fixtures: readonly Fixture[]): void;
}

export function dropBuffer(db: Db): void {
  for (const table of TABLES) db.exec(`DROP TABLE IF EXISTS temp.new_${table}`);
}

export function openBuffer(db: Db): ImportBuffer {
  dropBuffer(db);
  for (const table of TABLES) db.exec(`CREATE TEMP TABLE new_${table} AS SELECT * FROM ${table} LIMIT 0`);
  const insert = db.prepare('INSERT INTO new_fixtures (id, competition_id, facts) VALUES (?, ?, ?)');
  return {
    addMatch: matchWriter(db, { tablePrefix: 'new_' }),
    addFixtures(competitionId, fixtures) {
      for (const fixture of fixtures) insert.run(fixture.id, competitionId, JSON.stringify(fixture));
    },
  };
}

export function storeBuffer(db: Db): void {
  for (const table of TABLES)
    db.exec(`${table === 'fixtures' ? 'REPLACE' : 'INSERT'} INTO ${table} SELECT * FROM temp.new_${table}`);
}
