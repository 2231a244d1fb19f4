import type { Coverage, Figures, ListedGoal, SentReport } from '../../core/api/matches.ts';
import type { KitName } from '../../core/club/kit.ts';
import type { Replay } from '../../core/match/replay.ts';
import { Refusal } from '../../core/refusal.ts';
import { minuteOf } from '../../core/rules/terms.ts';
import { type BySide, SIDES, type Side } from '../../core/vocabulary.ts';
import type { Db } from '../connection.ts';

export function matchOfReport(db: Db, key: string): number | undefined {
  return db.prepare<[string], number>('SELECT match_id FROM reports WHERE key = ?').pluck().get(key);
}

export function insertCoverage(db: Db, matchId: number, { key, kits, report }: SentReport): void {
  const { seconds, goals, shots, saves, corners, placingKicks, colourKept } = report;
  db.prepare('INSERT INTO reports VALUES (?, ?, ?)').run(matchId, key, seconds);
  const insertSide = db.prepare('INSERT INTO report_sides VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
  for (const side of SIDES) {
    const figures = [shots, saves, corners, placingKicks, colourKept].map((figure) => figure[side]);
    insertSide.run(matchId, side, kits[side], ...figures);
  }
  const insertGoal = db.prepare('INSERT INTO goals VALUES (?, ?, ?, ?, ?, ?)');
  for (const [position, { side, second, ownGoal, replay }] of goals.entries()) {
    insertGoal.run(matchId, position, side, second, Number(ownGoal), replay && JSON.stringify(replay));
  }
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

export function readCoverage(db: Db, matchId: number): Coverage | null {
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
    kits: both('kit'),
    shots: both('shots'),
    saves: both('saves'),
    corners: both('corners'),
    placingKicks: both('placingKicks'),
    colourKept: both('colourKept'),
    goals: listGoals(db, matchId),
  };
}

export function readReplay(db: Db, matchId: number, goal: number): Replay {
  const stored = db
    .prepare<[number, number], string | null>('SELECT replay FROM goals WHERE match_id = ? AND position = ?')
    .pluck()
    .get(matchId, goal);
  if (stored) return JSON.parse(stored);
  throw new Refusal('no-replay', {
    en: 'There is no replay of that goal.',
    de: 'Von diesem Tor gibt es keine Wiederholung.',
  });
}
