import type { Competition } from '../../core/club/competitions/competition.ts';
import type { Attendance } from '../../core/club/competitions/match-day/attendance.ts';
import { peopleAtTables } from '../../core/club/competitions/state/players.ts';
import { stateOf } from '../../core/club/competitions/state/state.ts';
import { clubDay } from '../club-details.ts';
import type { Db } from '../connection.ts';
import { statement } from '../statement.ts';
import { unlessDamaged } from './damage.ts';
import { loadCompetition } from './store.ts';

/** A competition whose last change is longer ago than this is not being played now. */
export const PAUSE_MS = 6 * 60 * 60_000;

const LAST_CHANGE = 'SELECT at FROM changes WHERE competition_id = competitions.id ORDER BY changes.id DESC LIMIT 1';

/**
 * The other competitions that share the hall with this one: those of its date, and those that are being played at the
 * same time, as after midnight. Without `now`, that is the time of its last change.
 */
export function sameDayCompetitions(
  db: Db,
  { id, setup }: Pick<Competition, 'id' | 'setup'>,
  now?: number,
): Competition[] {
  if (setup.hall.tables.length === 0) return [];
  const at =
    now ??
    statement<[number], number>(db, `SELECT (${LAST_CHANGE}) FROM competitions WHERE id = ?`).pluck().get(id) ??
    0;
  const wanted = { id, date: setup.date, today: clubDay(db, at), since: at - PAUSE_MS };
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

export const peopleElsewhere = (db: Db, competition: Competition, now?: number): Attendance['elsewhere'] =>
  new Map(
    sameDayCompetitions(db, competition, now).flatMap((other) =>
      peopleAtTables(stateOf(other)).map((player) => [player, other.setup.name]),
    ),
  );
