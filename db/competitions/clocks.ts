import { hallClockSchema } from '../../core/club/competitions/consistency/clock.ts';
import type { HallClock } from '../../core/club/competitions/hall-clock.ts';
import { NEW_CLOCK } from '../../core/club/competitions/hall-clock.ts';
import { refusal } from '../../core/refusal.ts';
import type { Db } from '../connection.ts';
import { parseFacts } from './store.ts';
export function clockOf(db: Db, id: number): HallClock {
  const stored = db
    .prepare<[number], string | null>('SELECT clock FROM competitions WHERE id = ? AND deleted_at IS NULL')
    .pluck()
    .get(id);
  if (stored === undefined) throw refusal('unknown-competition', { id });
  return stored === null ? NEW_CLOCK : parseFacts(id, hallClockSchema, stored);
}

export function saveClock(db: Db, id: number, clock: HallClock): void {
  db.prepare('UPDATE competitions SET clock = ? WHERE id = ?').run(JSON.stringify(clock), id);
}

/** A clock stops by itself at the end of a half, which is at most this long after it was started. */
export const hasRunningClock = (db: Db, now: number): boolean =>
  db
    .prepare(`SELECT 1 FROM competitions
       WHERE deleted_at IS NULL AND iif(json_valid(clock), (clock ->> 'runningSince') + (clock ->> 'halfSeconds') * 1000) > ?`)
    .get(now) !== undefined;
