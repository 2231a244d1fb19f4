import { z } from 'zod';
import type { Figures, ListedGoal, MatchDetails } from '../../core/api/matches.ts';
import type { PlayerId } from '../../core/club/people/player.ts';
import type { PackedDetails, WholeDetails } from '../../core/game/match/details.ts';
import { type KickLog, kickLogSchema } from '../../core/game/match/kick-log.ts';
import { type Replay, replaySchema } from '../../core/game/match/replay.ts';
import { ruleSetIdSchema } from '../../core/game/rules/rule-sets.ts';
import { minuteOf } from '../../core/game/rules/terms.ts';
import type { KitName } from '../../core/kit.ts';
import { type BySide, SIDES, type Side } from '../../core/vocabulary.ts';
import type { Db } from '../connection.ts';
import { statement } from '../statement.ts';
import { parseStored } from './stored-json.ts';

/** Compiled, since a hand-over reads thousands. */
const [storedReplay, storedKicks] = [z.compile(replaySchema), z.compile(kickLogSchema)];

export function matchOfReport(db: Db, key: string): number | undefined {
  return db.prepare<[string], number>('SELECT match_id FROM reports WHERE key = ?').pluck().get(key);
}

export function insertPacked(db: Db, matchId: number, key: string, { kits, kicks, ...report }: PackedDetails): void {
  const { seconds, goals, shots, saves, corners, placingKicks, colourKept } = report;
  statement(db, 'INSERT INTO reports VALUES (?, ?, ?, ?)').run(matchId, key, seconds, report.ruleSet);
  if (kicks) statement(db, 'INSERT INTO kick_logs VALUES (?, ?)').run(matchId, kicks);
  const insertSide = statement(db, 'INSERT INTO report_sides VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
  for (const side of SIDES) {
    const figures = [shots, saves, corners, placingKicks, colourKept].map((figure) => figure[side]);
    insertSide.run(matchId, side, kits[side], ...figures);
  }
  const insertGoal = statement(db, 'INSERT INTO goals VALUES (?, ?, ?, ?, ?, ?)');
  for (const [position, { side, second, ownGoal, replay }] of goals.entries())
    insertGoal.run(matchId, position, side, second, Number(ownGoal), replay);
}

function listGoals(db: Db, matchId: number): ListedGoal[] {
  return db
    .prepare<[number], { side: Side; second: number; ownGoal: number; hasReplay: number }>(
      `SELECT side, second, own_goal AS ownGoal, replay IS NOT NULL AS hasReplay
       FROM goals WHERE match_id = ? ORDER BY position`,
    )
    .all(matchId)
    .map((row) => ({
      ...row,
      minute: minuteOf(row.second),
      ownGoal: row.ownGoal === 1,
      hasReplay: row.hasReplay === 1,
    }));
}

type SideRow = Record<keyof Figures, number> & { kit: KitName };

export function readDetails(db: Db, matchId: number): MatchDetails | null {
  const select = db.prepare<[number, Side], SideRow>(
    `SELECT kit, shots, saves, corners, placing_kicks AS placingKicks, colour_kept AS colourKept
     FROM report_sides WHERE match_id = ? AND side = ?`,
  );
  const [home, away] = SIDES.map((side) => select.get(matchId, side));
  if (!home || !away) return null;
  const both = <Column extends keyof SideRow>(column: Column): BySide<SideRow[Column]> => ({
    home: home[column],
    away: away[column],
  });
  return {
    ruleSet: ruleSetIdSchema.parse(db.prepare('SELECT rule_set FROM reports WHERE match_id = ?').pluck().get(matchId)),
    kits: both('kit'),
    shots: both('shots'),
    saves: both('saves'),
    corners: both('corners'),
    placingKicks: both('placingKicks'),
    colourKept: both('colourKept'),
    goals: listGoals(db, matchId),
  };
}

export function readReplay(db: Db, matchId: number, goal: number): Replay | null {
  const stored = db
    .prepare<[number, number], string | null>('SELECT replay FROM goals WHERE match_id = ? AND position = ?')
    .pluck()
    .get(matchId, goal);
  return stored ? parseStored(storedReplay, stored) : null;
}

export function readKickLog(db: Db, matchId: number): KickLog {
  const stored = db.prepare<[number], string>('SELECT kicks FROM kick_logs WHERE match_id = ?').pluck().get(matchId);
  return (stored ? parseStored(storedKicks, stored) : null) ?? [];
}

const MOST_CHARTED = 50;

/** A player's latest singles that count and have a kick log, oldest first. */
export const loggedMatchesOf = (db: Db, player: PlayerId): { matchId: number; side: Side; playedAt: number }[] =>
  db
    .prepare<[PlayerId], { matchId: number; side: Side; playedAt: number }>(
      `SELECT id AS matchId, side, played_at AS playedAt FROM match_players JOIN kick_logs USING (match_id)
       JOIN matches ON id = match_id WHERE player_id = ? AND counts
         AND NOT EXISTS (SELECT 1 FROM match_players WHERE match_id = id AND position > 0)
       ORDER BY played_at DESC, id DESC LIMIT ${MOST_CHARTED}`,
    )
    .all(player)
    .toReversed();

export function readWholeDetails(db: Db, matchId: number): WholeDetails | null {
  const details = readDetails(db, matchId);
  return (
    details && {
      ...details,
      seconds: db.prepare<[number], number>('SELECT seconds FROM reports WHERE match_id = ?').pluck().get(matchId) ?? 0,
      goals: details.goals.map(({ hasReplay: _, ...goal }, at) => ({ ...goal, replay: readReplay(db, matchId, at) })),
      kicks: readKickLog(db, matchId),
    }
  );
}
