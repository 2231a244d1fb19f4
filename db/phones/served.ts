import type { Db } from '../connection.ts';

export interface Served {
  readonly competitionId: number;
  readonly url: string;
  readonly since: number;
}

export const lastServed = (db: Db): Served | undefined =>
  db.prepare<[], Served>('SELECT competition_id AS competitionId, url, since FROM served').get();

export function setServed(db: Db, served: Served | null): void {
  db.prepare('DELETE FROM served').run();
  if (served) db.prepare('INSERT INTO served VALUES (:competitionId, :url, :since)').run(served);
}
