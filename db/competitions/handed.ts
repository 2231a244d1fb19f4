import { type KeptVersion, keptVersionSchema } from '../../core/club/competitions/handover/renumber.ts';
import type { PlayerId } from '../../core/club/people/player.ts';
import type { Db } from '../connection.ts';
import { statement } from '../statement.ts';
import { changesUntil } from './history.ts';
import { parseFacts } from './store.ts';

export interface HandedVersion {
  readonly id: number;
  readonly version: string;
  readonly hasFacts: boolean;
}

/** Oldest first, without those whose import has been undone. */
export function handedVersions(db: Db, competitionId: number): HandedVersion[] {
  const rows = db
    .prepare<[number], { id: number; version: string; hasFacts: number; changeId: number | null }>(
      'SELECT id, version, facts IS NOT NULL AS hasFacts, change_id AS changeId FROM handed_versions WHERE competition_id = ? ORDER BY id',
    )
    .all(competitionId);
  const first = Math.min(...rows.flatMap(({ changeId }) => changeId ?? []));
  const undone = new Set(
    changesUntil(db, competitionId, ({ id }) => id <= first).flatMap((one) => (one.undone ? one.id : [])),
  );
  return rows.flatMap(({ changeId, ...row }) =>
    undone.has(changeId ?? 0) ? [] : { ...row, hasFacts: row.hasFacts === 1 },
  );
}

export function keptFacts(db: Db, competitionId: number, { id }: HandedVersion): KeptVersion {
  const facts = db.prepare<[number], string>('SELECT facts FROM handed_versions WHERE id = ?').pluck().get(id);
  return parseFacts(competitionId, keptVersionSchema, facts ?? '');
}

export function keepVersion(
  db: Db,
  competitionId: number,
  version: string,
  facts: unknown,
  changeId: number | null,
): void {
  statement(db, 'INSERT INTO handed_versions (competition_id, version, facts, change_id) VALUES (?, ?, ?, ?)').run(
    competitionId,
    version,
    facts ? JSON.stringify(facts) : null,
    changeId,
  );
}

/** From each key in the competition's files to its player. */
export const handedPlayers = (db: Db, competitionId: number): Map<number, PlayerId> =>
  new Map(
    db
      .prepare<[number], [number, PlayerId]>('SELECT key, player_id FROM handed_players WHERE competition_id = ?')
      .raw()
      .all(competitionId),
  );

export function keepPlayerKey(db: Db, competitionId: number, key: number, player: PlayerId): void {
  statement(db, 'INSERT INTO handed_players VALUES (?, ?, ?)').run(competitionId, key, player);
}

/** Whether at least so many of its matches were played on screen. */
export const hasReports = (db: Db, competitionId: number, least: number): boolean =>
  db
    .prepare('SELECT 1 FROM matches JOIN reports ON match_id = id WHERE competition_id = ? LIMIT 1 OFFSET ?')
    .get(competitionId, least - 1) !== undefined;

export const wasHandedOver = (db: Db, player: PlayerId): boolean =>
  db.prepare('SELECT 1 FROM handed_players WHERE player_id = ?').get(player) !== undefined;
