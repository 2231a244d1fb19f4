import { randomBytes, randomInt } from 'node:crypto';
import type { RightKind } from '../../core/api/phone-link.ts';
import type { PadMode, Right } from '../../core/api/rights.ts';
import { mainOf } from '../competitions/events.ts';
import { competitionRow, identityOf } from '../competitions/store.ts';
import type { Db } from '../connection.ts';

export interface SealedRight extends Right {
  readonly seal: string;
}

/** Results that were sent travel with the club and name their right, so two laptops must not give out the same id. */
const HIGHEST_ID = 2 ** 48 - 1;
const SECRET_BYTES = 16;
export const newSecret = (): string => randomBytes(SECRET_BYTES).toString('base64url');

const mainUid = (db: Db, id: number): string => identityOf(db, mainOf(db, id)).uid;

/**
 * The rights of a competition's event, or only the one with this secret. They are stored with the main competition.
 * Those that a side competition had before it joined are of no use until it leaves again.
 */
export const rightsOf = (db: Db, competitionId: number, secret: string | null = null): SealedRight[] =>
  db
    .prepare<[number, string | null], Omit<SealedRight, 'mayCorrect'> & { mayCorrect: number }>(
      `SELECT rights.id, competitions.id AS competitionId, kind, rights.name, secret, seal, may_correct AS mayCorrect
       FROM rights JOIN competitions ON uid = competition_uid AND deleted_at IS NULL
       WHERE competitions.id = ? AND coalesce(secret = ?, 1)
       ORDER BY kind, iif(kind = 'pad', CAST(rights.name AS INTEGER), rights.rowid)`,
    )
    .all(mainOf(db, competitionId), secret)
    .map((row) => ({ ...row, mayCorrect: row.mayCorrect === 1 }));

/** Returns its secret. */
export function insertRight(db: Db, competitionId: number, kind: RightKind, name: string): string {
  const secret = newSecret();
  const insert = db.prepare(
    'INSERT INTO rights (id, competition_uid, kind, name, secret, seal) VALUES (?, ?, ?, ?, ?, ?)',
  );
  insert.run(randomInt(1, HIGHEST_ID), mainUid(db, competitionId), kind, name, secret, newSecret());
  return secret;
}

export function deleteRight(db: Db, id: number): void {
  db.prepare('DELETE FROM rights WHERE id = ?').run(id);
}

export function allowCorrections(db: Db, id: number, mayCorrect: boolean): void {
  db.prepare("UPDATE rights SET may_correct = ? WHERE id = ? AND kind = 'desk'").run(Number(mayCorrect), id);
}

export const padModeOf = (db: Db, id: number): PadMode =>
  competitionRow<{ mode: PadMode | null }>(
    db,
    mainOf(db, id),
    '(SELECT mode FROM pad_modes WHERE competition_uid = uid) AS mode',
  ).mode ?? 'off';

export function setPadMode(db: Db, id: number, mode: PadMode): void {
  db.prepare('INSERT OR REPLACE INTO pad_modes VALUES (?, ?)').run(mainUid(db, id), mode);
}

/** The uids of the competitions whose rights have not ended with the event. */
export const eventsUnderWay = (db: Db): string[] =>
  db
    .prepare<[], string>(
      `SELECT uid FROM competitions AS own WHERE deleted_at IS NULL AND EXISTS (
         SELECT 1 FROM competitions WHERE own.id IN (id, part_of) AND status != 'finished' AND NOT archived AND deleted_at IS NULL)`,
    )
    .pluck()
    .all();

const TABLES = ['rights', 'pad_modes', 'counts', 'served'];

export function endRightsOf(db: Db, competitionId: number): void {
  const { uid } = identityOf(db, competitionId);
  for (const table of TABLES) db.prepare(`DELETE FROM ${table} WHERE competition_uid = ?`).run(uid);
}

export function endRightsExcept(db: Db, uids: readonly string[]): void {
  for (const table of TABLES)
    db.prepare(`DELETE FROM ${table} WHERE competition_uid NOT IN (SELECT value FROM json_each(?))`).run(
      JSON.stringify(uids),
    );
}
