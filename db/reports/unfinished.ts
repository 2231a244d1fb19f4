import type { Contestant, LineUp, SavedMatch, UnfinishedMatch } from '../../core/api/matches.ts';
import type { Period } from '../../core/rules/terms.ts';
import { type BySide, bySide } from '../../core/vocabulary.ts';
import type { Db } from '../connection.ts';
import { getPlayer } from '../players.ts';
import { matchOfReport } from './coverage.ts';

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

/** A club player is read afresh: they may have been renamed or merged since. */
function lineUpOf(db: Db, row: Row): LineUp {
  const stored: BySide<Omit<Contestant, 'playerId'>> = JSON.parse(row.sides);
  const sides = bySide((side) => {
    const playerId = row[side];
    return { ...stored[side], playerId, name: playerId === null ? stored[side].name : getPlayer(db, playerId).name };
  });
  return { key: row.key, fixtureId: row.fixtureId, sides };
}

export function saveUnfinished(db: Db, { lineUp, snapshot }: SavedMatch, now: number): void {
  const { key, fixtureId, sides } = lineUp;
  // A save that the final report has overtaken must not bring the match back.
  if (matchOfReport(db, key) !== undefined) return;
  const { home, away } = bySide((side) => {
    const { playerId, ...rest } = sides[side];
    return { id: playerId && getPlayer(db, playerId).id, rest };
  });
  const { score, period } = snapshot.game;
  db.prepare('INSERT OR REPLACE INTO unfinished_matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)').run(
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
    .prepare<[string], Row & { snapshot: string }>(`SELECT ${COLUMNS}, snapshot FROM unfinished_matches WHERE key = ?`)
    .get(key);
  return row ? { lineUp: lineUpOf(db, row), snapshot: JSON.parse(row.snapshot) } : null;
}

export function discardUnfinished(db: Db, key: string): void {
  db.prepare('DELETE FROM unfinished_matches WHERE key = ?').run(key);
}
