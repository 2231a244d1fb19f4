import { nameKey } from '../core/club/people/player.ts';
import { type SavedColumns, savedColumns } from '../core/files/reading.ts';
import type { BySide, Side } from '../core/vocabulary.ts';
import type { Db } from './connection.ts';
import { nameMark } from './wish-marks.ts';

export interface ImportedFile {
  readonly fileName: string;
  readonly sha256: string;
}

const FILES = 'imported_files JOIN competitions ON competitions.id = competition_id AND deleted_at IS NULL';

/** The leagues into which a file with this hash was imported, newest first. */
export function leaguesFromBytes(db: Db, sha256: string): number[] {
  const sql = `SELECT competition_id FROM ${FILES} WHERE sha256 = ? ORDER BY imported_files.id DESC`;
  return db.prepare<[string], number>(sql).pluck().all(sha256);
}

export function lastLeagueFromFileName(db: Db, fileName: string): number | undefined {
  const sql = `SELECT competition_id FROM ${FILES} WHERE file_name = ? AND file_name <> '' ORDER BY imported_files.id DESC`;
  return db.prepare<[string], number>(sql).pluck().get(fileName);
}

/**
 * Maps the key of each name in a league's earlier files to that player's name today. An erased player's name is stored
 * only as a mark, so it is looked for among the names `inFile`. A file that still names an erased player then neither
 * brings the name back nor doubles the results.
 */
export function namesKnownTo(db: Db, leagueId: number, inFile: readonly string[]): Map<string, string> {
  const sql = `SELECT known.name_key, players.name FROM imported_names AS known
    JOIN players ON players.id = known.player_id WHERE competition_id = ?`;
  const select = (where: string): Map<string, string> =>
    new Map(
      db
        .prepare<[number], [string, string]>(sql + where)
        .raw()
        .all(leagueId),
    );
  const [known, marked] = [select(''), select(' AND erased')];
  for (const key of marked.size > 0 ? inFile.map(nameKey) : []) {
    const label = marked.get(nameMark(key));
    if (label && !known.has(key)) known.set(key, label);
  }
  return known;
}

/** `names` maps each name in the file to the stored player's name. */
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
  const [sql, values] = competitionId === undefined ? [ofClub, []] : [ofCompetition, [competitionId]];
  return Number(db.prepare(sql).pluck().get(values) ?? 0);
}

export const largestImportedLeague = (db: Db): number =>
  db
    .prepare<[], number | null>("SELECT max(total) FROM competitions WHERE setup ->> '$.origin.kind' = 'imported'")
    .pluck()
    .get() ?? 0;

/** A match that counts in a competition, with its players' names as they are today. */
export interface CountedMatch extends BySide<string[]> {
  readonly competitionId: number;
  readonly goals: BySide<number>;
  /** The date of its fixture, if that has one. */
  readonly date: string | null;
}

/**
 * The counted matches whose home side has a player with one of these names, one who was imported under such a name, or
 * an erased player.
 */
export function countedMatchesOf(db: Db, nameKeys: readonly string[]): CountedMatch[] {
  const side = (name: Side): string => `(SELECT json_group_array(name) FROM match_players
    JOIN players ON players.id = player_id WHERE match_id = matches.id AND side = '${name}')`;
  const sql = `WITH keys AS (SELECT value FROM json_each(?))
    SELECT matches.competition_id, ${side('home')}, ${side('away')}, home_goals, away_goals, facts ->> 'date'
    FROM matches JOIN fixtures ON fixtures.id = fixture_id
    WHERE counts AND matches.id IN (SELECT match_id FROM match_players WHERE side = 'home' AND player_id IN
      (SELECT id FROM players WHERE name_key IN keys OR erased UNION SELECT player_id FROM imported_names WHERE name_key IN keys))`;
  type Row = [number, string, string, number, number, string | null];
  const rows = db.prepare<[string], Row>(sql).raw().all(JSON.stringify(nameKeys));
  return rows.map(([competitionId, home, away, homeGoals, awayGoals, date]) => ({
    competitionId,
    home: JSON.parse(home),
    away: JSON.parse(away),
    goals: { home: homeGoals, away: awayGoals },
    date,
  }));
}
