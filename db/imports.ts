import { nameKey } from '../core/club/player.ts';
import { type SavedColumns, savedColumns } from '../core/files/reading.ts';
import type { Db } from './connection.ts';

export interface ImportedFile {
  readonly fileName: string;
  readonly sha256: string;
}

/** The leagues that were filled from these very bytes, newest first. */
export function leaguesFromBytes(db: Db, sha256: string): number[] {
  const sql = 'SELECT competition_id FROM imported_files WHERE sha256 = ? ORDER BY id DESC';
  return db.prepare<[string], number>(sql).pluck().all(sha256);
}

export function lastLeagueFromFileName(db: Db, fileName: string): number | undefined {
  const sql = "SELECT competition_id FROM imported_files WHERE file_name = ? AND file_name <> '' ORDER BY id DESC";
  return db.prepare<[string], number>(sql).pluck().get(fileName);
}

/** From the key of a name in the league's files to that player's name today. */
export function namesKnownTo(db: Db, competitionId: number): Map<string, string> {
  const sql = `SELECT known.name_key, players.name FROM imported_names AS known
    JOIN players ON players.id = known.player_id WHERE competition_id = ?`;
  return new Map(db.prepare<[number], [string, string]>(sql).raw().all(competitionId));
}

/** `names` leads from each name in the file to the stored player's. */
export function recordImport(
  db: Db,
  competitionId: number,
  file: ImportedFile,
  names: ReadonlyMap<string, string>,
): void {
  db.prepare('INSERT INTO imported_files (competition_id, file_name, sha256) VALUES (?, ?, ?)').run(
    competitionId,
    file.fileName,
    file.sha256,
  );
  const remember = db.prepare('INSERT OR REPLACE INTO imported_names SELECT ?, ?, id FROM players WHERE name_key = ?');
  for (const [inFile, stored] of names) remember.run(competitionId, nameKey(inFile), nameKey(stored));
}

export function columnsFor(db: Db, layout: string): SavedColumns | undefined {
  const choice = db.prepare<[string], string>('SELECT choice FROM import_layouts WHERE layout = ?').pluck().get(layout);
  return choice === undefined ? undefined : savedColumns.safeParse(JSON.parse(choice)).data;
}

/** Null forgets the layout. */
export function saveColumns(db: Db, layout: string, choice: SavedColumns | null): void {
  if (choice) db.prepare('INSERT OR REPLACE INTO import_layouts VALUES (?, ?)').run(layout, JSON.stringify(choice));
  else db.prepare('DELETE FROM import_layouts WHERE layout = ?').run(layout);
}

/** Roughly how many rows it takes to work out a competition, or without one, the whole club. */
export function rowsBehind(db: Db, competitionId?: number): number {
  const ofCompetition = 'SELECT total + 8 * entrant_count FROM competitions WHERE id = ?';
  const ofClub =
    'SELECT (SELECT count(*) FROM matches) + (SELECT total(total - played) FROM competitions) + 8 * (SELECT count(*) FROM players)';
  return Number(
    (competitionId === undefined
      ? db.prepare(ofClub).pluck().get()
      : db.prepare(ofCompetition).pluck().get(competitionId)) ?? 0,
  );
}

export const largestImportedLeague = (db: Db): number =>
  db.prepare<[], number | null>("SELECT max(total) FROM competitions WHERE setup ->> 'imported'").pluck().get() ?? 0;
