import type { Db } from '../connection.ts';

export interface Served {
  readonly competitionId: number;
  readonly url: string;
  readonly since: number;
}

export const lastServed = (db: Db): Served | undefined =>
  db
    .prepare<[], Served>(
      'SELECT id AS competitionId, url, since FROM served JOIN competitions ON uid = competition_uid AND deleted_at IS NULL',
    )
    .get();

export function setServed(db: Db, served: Served | null): void {
  db.prepare('DELETE FROM served').run();
  if (served)
    db.prepare('INSERT INTO served SELECT uid, :url, :since FROM competitions WHERE id = :competitionId').run(served);
}
