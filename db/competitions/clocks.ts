import { hallClockSchema } from '../../core/club/competitions/consistency/clock.ts';
import { type HallClock, NEW_CLOCK } from '../../core/club/competitions/hall-clock.ts';
import type { Db } from '../connection.ts';
import { mainOf } from './events.ts';
import { competitionRow, parseFacts } from './store.ts';

/** An event has the clock of its main competition. */
export function clockOf(db: Db, anyId: number): HallClock {
  const id = mainOf(db, anyId);
  const { clock } = competitionRow<{ clock: string | null }>(db, id, 'clock');
  return clock === null ? NEW_CLOCK : parseFacts(id, hallClockSchema, clock);
}

export function saveClock(db: Db, id: number, clock: HallClock): void {
  db.prepare('UPDATE competitions SET clock = ? WHERE id = ?').run(JSON.stringify(clock), mainOf(db, id));
}

/** A clock stops by itself at the end of a half, which is at most this long after it was started. */
export const hasRunningClock = (db: Db, now: number): boolean =>
  db
    .prepare(`SELECT 1 FROM competitions
       WHERE deleted_at IS NULL AND iif(json_valid(clock), (clock ->> 'runningSince') + (clock ->> 'halfSeconds') * 1000) > ?`)
    .get(now) !== undefined;
