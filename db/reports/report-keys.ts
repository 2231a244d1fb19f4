import type { Db } from '../connection.ts';

/** By match, the keys of a competition's reports. A key stands for the same report for good, which an id does not after a restore. */
export const reportKeysOf = (db: Db, competitionId: number): Map<number, string> =>
  new Map(
    db
      .prepare<[number], [number, string]>(
        'SELECT id, key FROM matches JOIN reports ON match_id = id WHERE competition_id = ?',
      )
      .raw()
      .all(competitionId),
  );
