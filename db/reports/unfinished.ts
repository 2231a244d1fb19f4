import {
  type Contestant,
  contestantSchema,
  type LineUp,
  type SavedMatch,
  type UnfinishedMatch,
} from '../../core/api/matches.ts';
import { matchSnapshotSchema } from '../../core/game/match/snapshot.ts';
import { bySideSchema, type Period } from '../../core/game/rules/terms.ts';
import { bySide } from '../../core/vocabulary.ts';
import type { Db } from '../connection.ts';
import { getPlayer } from '../players.ts';
import { parseStored } from './stored-json.ts';

interface Row {
  readonly key: string;
  readonly fixtureId: number | null;
  readonly home: number | null;
  readonly away: number | null;
  readonly sides: string;
  readonly homeGoals: number;
  readonly awayGoals: number;
  readonly period: Period | null;
  readonly savedAt: number;
}

const COLUMNS = `key, fixture_id AS fixtureId, home_player_id AS home, away_player_id AS away, sides,
  home_goals AS homeGoals, away_goals AS awayGoals, period, saved_at AS savedAt`;

const sidesSchema = bySideSchema(contestantSchema.omit({ playerId: true }));

/** A partner's id is stored only in the JSON, so one who has since been deleted or merged away plays on as a guest. */
function partnerNow(db: Db, partner: NonNullable<Contestant['partner']>): Contestant['partner'] {
  const name = db
    .prepare<[number | null], string>('SELECT name FROM players WHERE id = ?')
    .pluck()
    .get(partner.playerId);
  return name === undefined ? { ...partner, playerId: null } : { ...partner, name };
}

/** A club player is read afresh: they may have been renamed or merged since. */
function lineUpOf(db: Db, row: Row): LineUp {
  const stored = parseStored(sidesSchema, row.sides);
  const sides = bySide((side) => {
    const playerId = row[side];
    const { partner } = stored[side];
    const name = playerId === null ? stored[side].name : getPlayer(db, playerId).name;
    return { ...stored[side], playerId, name, ...(partner && { partner: partnerNow(db, partner) }) };
  });
  return { key: row.key, fixtureId: row.fixtureId, sides };
}

export function saveUnfinished(db: Db, { lineUp, snapshot, opening }: SavedMatch, now: number): void {
  const { key, fixtureId, sides } = lineUp;
  const { home, away } = bySide((side) => {
    const { playerId, ...rest } = sides[side];
    return { id: playerId && getPlayer(db, playerId).id, rest };
  });
  const { score, period } = snapshot.game;
  db.prepare('INSERT OR REPLACE INTO unfinished_matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)').run(
    key,
    fixtureId,
    home.id,
    away.id,
    JSON.stringify({ home: home.rest, away: away.rest }),
    score.home,
    score.away,
    snapshot.finished ? null : period,
    now,
    JSON.stringify(snapshot),
    opening ?? null,
  );
}

export function listUnfinished(db: Db): UnfinishedMatch[] {
  return db
    .prepare<[], Row>(`SELECT ${COLUMNS} FROM unfinished_matches ORDER BY saved_at DESC`)
    .all()
    .map((row) => ({
      lineUp: lineUpOf(db, row),
      score: { home: row.homeGoals, away: row.awayGoals },
      period: row.period,
      savedAt: row.savedAt,
    }));
}

export function readUnfinished(db: Db, key: string): SavedMatch | null {
  const row = db
    .prepare<[string], Row & { snapshot: string; opening: string | null }>(
      `SELECT ${COLUMNS}, snapshot, opening FROM unfinished_matches WHERE key = ?`,
    )
    .get(key);
  if (!row) return null;
  const saved = { lineUp: lineUpOf(db, row), snapshot: parseStored(matchSnapshotSchema, row.snapshot) };
  return row.opening === null ? saved : { ...saved, opening: row.opening };
}

export function discardUnfinished(db: Db, key: string): void {
  db.prepare('DELETE FROM unfinished_matches WHERE key = ?').run(key);
}

export const lastOpening = (db: Db, key: string): string | null | undefined =>
  db.prepare<[string], string | null>('SELECT opening FROM unfinished_matches WHERE key = ?').pluck().get(key);

/** Deletes a fixture's saved matches, except those that were played to the end. */
export function discardCutOffMatches(db: Db, fixtureId: number): void {
  db.prepare('DELETE FROM unfinished_matches WHERE fixture_id = ? AND period IS NOT NULL').run(fixtureId);
}
