import type { SiteSubject } from '../core/api/site.ts';
import type { Db } from './connection.ts';
import { statement } from './statement.ts';
import { clubMarks } from './wish-marks.ts';

/** The laptop's notes of who is erased and of what is left out, which outlive a restore. A row is one mark of one wish. */

export type WishKind = 'erased' | SiteSubject;

export interface Wish {
  readonly wish: string;
  readonly kind: WishKind;
  /** When it was made, for an erasure. */
  readonly at: number;
}

export function noteWish(db: Db, { wish, kind, at }: Wish, marks: readonly string[]): void {
  statement(db, 'INSERT OR IGNORE INTO laptop.wishes SELECT value, ?, ?, ? FROM json_each(?)').run(
    wish,
    kind,
    at,
    JSON.stringify(marks),
  );
}

export const isNoted = (db: Db, wish: string): boolean =>
  statement(db, 'SELECT 1 FROM laptop.wishes WHERE wish = ?').get(wish) !== undefined;

/** The wishes that have any of these marks, in whichever club they were made. */
export const wishesWith = (db: Db, kind: WishKind, marks: readonly string[]): Wish[] =>
  statement<[string, WishKind], Wish>(
    db,
    'SELECT DISTINCT wish, kind, at FROM json_each(?) CROSS JOIN laptop.wishes ON mark = value WHERE kind = +?',
  ).all(JSON.stringify(marks), kind);

export const wishesOfClub = (db: Db, kind: WishKind): string[] =>
  wishesWith(db, kind, clubMarks(db)).map(({ wish }) => wish);

export const marksOfWishes = (db: Db, wishes: readonly string[]): Set<string> =>
  new Set(
    db
      .prepare<[string], string>('SELECT mark FROM laptop.wishes WHERE wish IN (SELECT value FROM json_each(?))')
      .pluck()
      .all(JSON.stringify(wishes)),
  );

/** The marks of all the names that were erased at that time or later. */
export const namesErasedSince = (db: Db, at: number): string[] =>
  db
    .prepare<[number], string>(
      "SELECT mark FROM laptop.wishes WHERE mark GLOB 'name *' AND kind = 'erased' AND at >= ?",
    )
    .pluck()
    .all(at);

export function forgetWish(db: Db, wish: string): void {
  db.prepare('DELETE FROM laptop.wishes WHERE wish = ?').run(wish);
}

/** Stores an erasure's note in the club too, for other laptops. They cannot make the note, since the name is gone. */
export function copyToClub(db: Db, wish: string): void {
  db.prepare('INSERT OR IGNORE INTO main.wishes SELECT * FROM laptop.wishes WHERE wish = ?').run(wish);
}
