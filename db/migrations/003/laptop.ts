import type { Database as Db } from 'better-sqlite3';

const MOVE = `
INSERT OR IGNORE INTO laptop.rights (id, competition_uid, kind, name, secret, seal, may_correct)
  SELECT old.id, uid, kind, old.name, secret, seal, may_correct
  FROM main.rights AS old JOIN competitions ON competitions.id = competition_id ORDER BY old.id;
INSERT OR IGNORE INTO laptop.pad_modes (competition_uid, mode) SELECT uid, pads FROM competitions WHERE pads != 'off';
INSERT INTO laptop.served (competition_uid, url, since)
  SELECT uid, url, since FROM main.served JOIN competitions ON id = competition_id;
`;

/** Rights leave the club. Those of the open club go to the laptop's file; a backup has none attached, and loses its own. */
export function rightsToLaptop(db: Db): void {
  if (db.prepare("SELECT 1 FROM pragma_database_list WHERE name = 'laptop'").get()) db.exec(MOVE);
  db.exec('DROP TABLE main.rights; DROP TABLE main.served; ALTER TABLE competitions DROP COLUMN pads');
}
