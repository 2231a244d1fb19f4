import type { PlayerId } from '../core/club/people/player.ts';
import { NO_PRIVATE_DETAILS, type PrivateDetails } from '../core/club/people/private-details.ts';
import type { Db } from './connection.ts';
import { followAges } from './event-details.ts';
import { statement } from './statement.ts';

const COLUMNS = 'pass_number AS passNumber, birth_year AS birthYear';

export const privateDetailsOf = (db: Db, id: PlayerId): PrivateDetails =>
  statement<[PlayerId], PrivateDetails>(db, `SELECT ${COLUMNS} FROM players WHERE id = ?`).get(id) ??
  NO_PRIVATE_DETAILS;

/** Of every player who has any. */
export function allPrivateDetails(db: Db): Map<PlayerId, PrivateDetails> {
  const rows = db.prepare<[], PrivateDetails & { id: PlayerId }>(
    `SELECT id, ${COLUMNS} FROM players WHERE pass_number NOT NULL OR birth_year NOT NULL`,
  );
  return new Map(rows.all().map(({ id, ...details }) => [id, details]));
}

export function savePrivateDetails(db: Db, id: PlayerId, { passNumber, birthYear }: PrivateDetails): void {
  const before = privateDetailsOf(db, id);
  if (passNumber !== before.passNumber)
    statement(db, 'UPDATE players SET pass_number = ? WHERE id = ?').run(passNumber, id);
  if (birthYear !== before.birthYear)
    followAges(db, [id], () => statement(db, 'UPDATE players SET birth_year = ? WHERE id = ?').run(birthYear, id));
}
