import { randomBytes } from 'node:crypto';
import type { RightKind } from '../../core/api/phone-link.ts';
import type { PadMode, Right } from '../../core/api/rights.ts';
import { refusal } from '../../core/refusal.ts';
import type { Db } from '../connection.ts';

export interface SealedRight extends Right {
  readonly seal: string;
}

const SECRET_BYTES = 16;
export const newSecret = (): string => randomBytes(SECRET_BYTES).toString('base64url');

/** All of them, or the one with that secret. */
export const rightsOf = (db: Db, competitionId: number, secret: string | null = null): SealedRight[] =>
  db
    .prepare<[number, string | null], Omit<SealedRight, 'mayCorrect'> & { mayCorrect: number }>(
      `SELECT id, competition_id AS competitionId, kind, name, secret, seal, may_correct AS mayCorrect FROM rights
       WHERE competition_id = ? AND coalesce(secret = ?, 1) ORDER BY kind, iif(kind = 'pad', CAST(name AS INTEGER), id)`,
    )
    .all(competitionId, secret)
    .map((row) => ({ ...row, mayCorrect: row.mayCorrect === 1 }));

/** Returns its secret. */
export function insertRight(db: Db, competitionId: number, kind: RightKind, name: string): string {
  const secret = newSecret();
  const insert = db.prepare('INSERT INTO rights (competition_id, kind, name, secret, seal) VALUES (?, ?, ?, ?, ?)');
  insert.run(competitionId, kind, name, secret, newSecret());
  return secret;
}

export function deleteRight(db: Db, id: number): null {
  db.prepare('DELETE FROM rights WHERE id = ?').run(id);
  return null;
}

export function allowCorrections(db: Db, id: number, mayCorrect: boolean): null {
  db.prepare("UPDATE rights SET may_correct = ? WHERE id = ? AND kind = 'desk'").run(Number(mayCorrect), id);
  return null;
}

export function padModeOf(db: Db, id: number): PadMode {
  const mode = db.prepare<[number], PadMode>('SELECT pads FROM competitions WHERE id = ?').pluck().get(id);
  if (mode) return mode;
  throw refusal('unknown-competition', { id });
}

export function setPadMode(db: Db, id: number, mode: PadMode): void {
  db.prepare('UPDATE competitions SET pads = ? WHERE id = ?').run(mode, id);
}
