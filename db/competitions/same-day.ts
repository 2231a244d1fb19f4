import type { Competition } from '../../core/club/competitions/competition.ts';
import type { Attendance } from '../../core/club/competitions/match-day/attendance.ts';
import { peopleAtTables } from '../../core/club/competitions/match-day/occupancy.ts';
import { stateOf } from '../../core/club/competitions/state/state.ts';
import type { Db } from '../connection.ts';
import { unlessDamaged } from './damage.ts';
import { loadCompetition } from './store.ts';

/** The other competitions that are under way at tables on this one's date. */
export function sameDayCompetitions(db: Db, { id, setup }: Pick<Competition, 'id' | 'setup'>): Competition[] {
  if (setup.hall.tables.length === 0) return [];
  return db
    .prepare<[string, number], number>(
      `SELECT id FROM competitions WHERE date = ? AND id != ? AND status != 'finished' AND NOT archived
         AND deleted_at IS NULL AND json_array_length(setup, '$.hall.tables') > 0`,
    )
    .pluck()
    .all(setup.date, id)
    .flatMap((other) => unlessDamaged(() => stateOf(loadCompetition(db, other)).competition) ?? []);
}

export const peopleElsewhere = (db: Db, competition: Competition): Attendance['elsewhere'] =>
  new Map(
    sameDayCompetitions(db, competition).flatMap((other) =>
      peopleAtTables(stateOf(other)).map((player) => [player, other.setup.name]),
    ),
  );
