import { z } from 'zod';
import type { Figures, ListedGoal, MatchDetails } from '../../core/api/matches.ts';
import type { PlayerId } from '../../core/club/people/player.ts';
import type { PackedDetails, WholeDetails } from '../../core/game/match/details.ts';
import { type KickLog, kickLogSchema } from '../../core/game/match/kick-log.ts';
import { type Replay, replaySchema } from '../../core/game/match/replay.ts';
import { handicapsSchema } from '../../core/game/rules/handicap.ts';
import { ruleSetIdSchema } from '../../core/game/rules/rule-sets.ts';
import { minuteOf } from '../../core/game/rules/terms.ts';
import type { MatchStory } from '../../core/game/show/moments.ts';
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
  statement(db, 'INSERT INTO reports VALUES (?, ?, ?, ?, ?)').run(
    matchId,
    key,
    seconds,
    report.ruleSet,
    report.regularSeconds,
  );
  if (kicks) statement(db, 'INSERT INTO kick_logs VALUES (?, ?)').run(matchId, kicks);
  const insertSide = statement(db, 'INSERT INTO report_sides VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
  for (const side of SIDES) {
    const figures = [shots, saves, corners, placingKicks, colourKept].map((figure) => figure[side]);
    insertSide.run(matchId, side, kits[side], ...figures);
  }
  const insertGoal = statement(db, 'INSERT INTO goals VALUES (?, ?, ?, ?, ?, ?)');
  for (const [position, { side, second, ownGoal, replay }] of goals.entries())
    insertGoal.run(matchId, position, side, second, Number(ownGoal), replay);
  const insertNearThing = statement(db, 'INSERT INTO near_things VALUES (?, ?, ?, ?, ?)');
  for (const [position, { second, winner, replay }] of report.nearThings.entries())
    insertNearThing.run(matchId, position, second, winner, replay);
}

function listGoals(db: Db, matchId: number): ListedGoal[] {
  return statement<[number], { side: Side; second: number; ownGoal: number }>(
    db,
    'SELECT side, second, own_goal AS ownGoal FROM goals WHERE match_id = ? ORDER BY position',
  )
    .all(matchId)
    .map((row) => ({ ...row, minute: minuteOf(row.second), ownGoal: row.ownGoal === 1 }));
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

type Recorded = Pick<WholeDetails, 'seconds' | 'regularSeconds' | 'goals' | 'nearThings'>;

/** `read` opens each replay, or gives null to leave it out. */
function readRecorded(db: Db, matchId: number, read: (stored: Uint8Array) => Replay | null): Recorded {
  const times = statement<[number], Pick<Recorded, 'seconds' | 'regularSeconds'>>(
    db,
    'SELECT seconds, regular_seconds AS regularSeconds FROM reports WHERE match_id = ?',
  );
  const replays = statement<[number], { replay: Uint8Array | null }>(
    db,
    'SELECT replay FROM goals WHERE match_id = ? ORDER BY position',
  ).all(matchId);
  const nearThings = statement<[number], PackedDetails['nearThings'][number]>(
    db,
    'SELECT second, winner, replay FROM near_things WHERE match_id = ? ORDER BY position',
  );
  return {
    ...(times.get(matchId) ?? { seconds: 0, regularSeconds: null }),
    goals: listGoals(db, matchId).map((goal, at) => {
      const stored = replays[at]?.replay;
      return { ...goal, replay: stored ? read(stored) : null };
    }),
    nearThings: nearThings.all(matchId).flatMap((near) => {
      const replay = read(near.replay);
      return replay ? { ...near, replay } : [];
    }),
  };
}

/** What `momentsOf` reads. A damaged replay is left out, so that it does not take the others with it. */
export function readStory(db: Db, matchId: number): MatchStory {
  const handicaps = statement<[number], { handicaps: string | null }>(
    db,
    'SELECT handicaps FROM matches WHERE id = ?',
  ).get(matchId)?.handicaps;
  const recorded = readRecorded(db, matchId, (stored) => {
    try {
      return parseStored(storedReplay, stored);
    } catch {
      return null;
    }
  });
  return handicaps ? { ...recorded, handicaps: parseStored(handicapsSchema, handicaps) } : recorded;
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
      ...readRecorded(db, matchId, (stored) => parseStored(storedReplay, stored)),
      kicks: readKickLog(db, matchId),
    }
  );
}
