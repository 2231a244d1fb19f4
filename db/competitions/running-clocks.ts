import type { Db } from '../connection.ts';

/** A clock stops by itself at the end of a half, which is at most this long after it was started. */
export const hasRunningClock = (db: Db, now: number): boolean =>
  db
    .prepare(`SELECT 1 FROM competitions
       WHERE deleted_at IS NULL AND iif(json_valid(clock), (clock ->> 'runningSince') + (clock ->> 'halfSeconds') * 1000) > ?`)
    .get(now) !== undefined;
