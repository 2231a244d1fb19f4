import type { Competition } from '../../core/club/competitions/competition.ts';
import { stateOf } from '../../core/club/competitions/state/state.ts';
import { clubDay } from '../club-details.ts';
import type { Db } from '../connection.ts';
import { statement } from '../statement.ts';
import { unlessDamaged } from './damage.ts';
import { loadCompetition } from './store.ts';

/** A competition whose last change is longer ago than this is not being played now. */
export const PAUSE_MS = 6 * 60 * 60_000;

const LAST_CHANGE = 'SELECT at FROM changes WHERE competition_id = competitions.id ORDER BY changes.id DESC LIMIT 1';

/** The other competitions at tables: those of its date, and those that are being played at the same time, as after midnight. */
export function sameDayCompetitions(db: Db, { id, setup }: Competition, now: number): Competition[] {
  if (setup.hall.tables.length === 0) return [];
  const wanted = { id, date: setup.date, today: clubDay(db, now), since: now - PAUSE_MS };
  return statement<[typeof wanted], number>(
    db,
    `SELECT id FROM competitions WHERE id != @id AND status != 'finished' AND NOT archived AND deleted_at IS NULL
       AND (date = @date OR max(date, @date) <= @today AND (${LAST_CHANGE}) > @since)
       AND json_array_length(setup, '$.hall.tables') > 0`,
  )
    .pluck()
    .all(wanted)
    .flatMap((other) => unlessDamaged(() => stateOf(loadCompetition(db, other)).competition) ?? []);
}
