import type { SiteSettings, SiteSubject } from '../core/api/site.ts';
import type { Db } from './connection.ts';

export function readSiteSettings(db: Db): SiteSettings {
  const ids = (kind: SiteSubject): number[] =>
    db.prepare<[], number>(`SELECT id FROM unpublished_${kind}`).pluck().all();
  return {
    folder: db.prepare<[], string>('SELECT site_folder FROM club_details').pluck().get() ?? '',
    leftOut: { competitions: ids('competitions'), players: ids('players') },
  };
}

export function saveSiteFolder(db: Db, folder: string): void {
  db.prepare('UPDATE club_details SET site_folder = ?').run(folder);
}

export function setLeftOut(db: Db, kind: SiteSubject, id: number, isLeftOut: boolean): void {
  db.prepare(
    isLeftOut
      ? `INSERT OR IGNORE INTO unpublished_${kind} SELECT id FROM ${kind} WHERE id = ?`
      : `DELETE FROM unpublished_${kind} WHERE id = ?`,
  ).run(id);
}

/** What stands in a table for someone who is left out. */
const NAMELESS = "'N. N.'";
const WITHHELD: Readonly<Record<string, string>> = {
  name: NAMELESS,
  own_name: NAMELESS,
  club: 'NULL',
  ranking: 'NULL',
};

/** The tables that say something of a person, each with its column for who that is. */
const PERSONAL = { players: 'id', past_details: 'player_id' };

/** A temporary view goes before the table of its name, so no query in `work` can find the names of those left out. */
export function withoutUnpublishedNames<Value>(db: Db, work: () => Value): Value {
  for (const [table, who] of Object.entries(PERSONAL)) {
    const columns = db
      .prepare<[string], string>('SELECT name FROM pragma_table_info(?)')
      .pluck()
      .all(table)
      .map((column) =>
        column in WITHHELD ? `iif(${who} IN unpublished_players, ${WITHHELD[column]}, ${column}) AS ${column}` : column,
      );
    db.exec(`CREATE TEMP VIEW ${table} AS SELECT ${columns.join()} FROM main.${table}`);
  }
  try {
    return work();
  } finally {
    for (const table of Object.keys(PERSONAL)) db.exec(`DROP VIEW temp.${table}`);
  }
}
