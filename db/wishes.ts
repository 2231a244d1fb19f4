import { SITE_SUBJECTS } from '../core/api/site.ts';
import type { Db } from './connection.ts';
import { takeMarkedNamesAway, takeNameAway } from './erasure.ts';
import { leaveOut, leftOutIds, wishOf } from './site.ts';
import { competitionMarks, type Marked, personMarks } from './wish-marks.ts';
import { copyToClub, isNoted, marksOfWishes, wishesOfClub, wishesWith } from './wish-notes.ts';

/** Keeps the club's wishes and the laptop's notes of them in step. */

/** The notes' table in the schema `laptop`. It is created on opening if it is missing. */
export const wishTables = `
CREATE TABLE IF NOT EXISTS laptop.wishes (
  mark TEXT NOT NULL,
  wish TEXT NOT NULL,
  kind TEXT NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (mark, wish)
) STRICT, WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS laptop.marks_of_wish ON wishes (wish);
`;

const erasuresInClub = (db: Db): string[] =>
  db.prepare<[], string>('SELECT DISTINCT wish FROM main.wishes').pluck().all();

/** Notes the wishes that came with a migration or from another laptop. If there are none, it only reads. */
export function noteWishes(db: Db): void {
  const missing = SITE_SUBJECTS.flatMap((kind) =>
    leftOutIds(db, kind).flatMap((id) => (isNoted(db, wishOf(db, kind, id)) ? [] : { kind, id })),
  );
  if (missing.length === 0 && erasuresInClub(db).every((wish) => isNoted(db, wish))) return;
  db.transaction(() => {
    db.exec('INSERT OR IGNORE INTO laptop.wishes SELECT * FROM main.wishes');
    for (const { kind, id } of missing) leaveOut(db, kind, id);
  }).immediate();
}

function idsOf(db: Db, wishes: readonly string[], marked: readonly Marked[]): Set<number> {
  const marks = marksOfWishes(db, wishes);
  return new Set(marked.flatMap(([mark, id]) => (marks.has(mark) ? id : [])));
}

/** Applies the wishes that this laptop knows to a backup that is about to become the club. */
export function keepWishes(restored: Db): void {
  const done = new Set(erasuresInClub(restored));
  const erasures = wishesOfClub(restored, 'erased').filter((wish) => !done.has(wish));
  const hidden = wishesOfClub(restored, 'players');
  const people = erasures.length + hidden.length > 0 ? personMarks(restored) : [];
  for (const id of idsOf(restored, hidden, people)) leaveOut(restored, 'players', id);
  for (const id of idsOf(restored, erasures, people)) takeNameAway(restored, id);
  if (erasures.length > 0) takeMarkedNamesAway(restored, erasures);
  for (const wish of erasures) copyToClub(restored, wish);
  for (const [mark, id] of competitionMarks(restored))
    if (wishesWith(restored, 'competitions', [mark]).length > 0) leaveOut(restored, 'competitions', id);
  noteWishes(restored);
}
