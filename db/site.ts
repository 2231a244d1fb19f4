import type { SiteSettings, SiteSubject } from '../core/api/site.ts';
import type { PlayerId } from '../core/club/people/player.ts';
import type { Db } from './connection.ts';
import { playersCalledAfter, spellingsOf } from './spellings.ts';
import { statement } from './statement.ts';
import { competitionMarks, nameMark, personMarks, wishMarks } from './wish-marks.ts';
import { forgetWish, isNoted, noteWish, wishesOfClub, wishesWith } from './wish-notes.ts';

export const leftOutIds = (db: Db, kind: SiteSubject): number[] =>
  db.prepare<[], number>(`SELECT id FROM unpublished_${kind}`).pluck().all();

/** Those who are left out, and the pairs and teams that are called after them. */
export function hiddenPlayers(db: Db): Set<PlayerId> {
  const leftOut = leftOutIds(db, 'players');
  const names = leftOut.flatMap((id) => spellingsOf(db, id).map(({ name }) => name));
  return new Set([...leftOut, ...playersCalledAfter(db, names)]);
}

export const isLeftOut = (db: Db, kind: SiteSubject, id: number): boolean =>
  statement(db, `SELECT 1 FROM unpublished_${kind} WHERE id = ?`).get(id) !== undefined;

export function readSiteSettings(db: Db): SiteSettings {
  const row = db
    .prepare<[], { folder: string; findable: number }>(
      'SELECT site_folder AS folder, site_findable AS findable FROM club_details',
    )
    .get();
  return {
    folder: row?.folder ?? '',
    findable: row?.findable === 1,
    leftOut: { competitions: leftOutIds(db, 'competitions'), players: leftOutIds(db, 'players') },
  };
}

export function saveSiteSettings(db: Db, { folder, findable }: Omit<SiteSettings, 'leftOut'>): void {
  db.prepare('UPDATE club_details SET site_folder = ?, site_findable = ?').run(folder, Number(findable));
}

/** The key of the laptop's note of a wish. A renamed player gets a new note. */
export function wishOf(db: Db, kind: SiteSubject, id: number): string {
  const column = kind === 'players' ? "origin || ' ' || players.own_name" : 'uid';
  const identity = statement<[number], string>(db, `SELECT ${column} FROM ${kind}, club_details WHERE id = ?`)
    .pluck()
    .get(id);
  return `${kind} ${id} ${nameMark(identity ?? '')}`;
}

const marksOfCompetition = (db: Db, id: number): string[] =>
  competitionMarks(db).flatMap(([mark, own]) => (own === id ? mark : []));

/** Records the wish in the club and in the laptop's notes. Call it again after a renaming or a merge, to note the new marks. */
export function leaveOut(db: Db, kind: SiteSubject, id: number): void {
  db.prepare(`INSERT OR IGNORE INTO unpublished_${kind} SELECT id FROM ${kind} WHERE id = ?`).run(id);
  if (!isLeftOut(db, kind, id)) return;
  const marks = kind === 'players' ? wishMarks(db, id) : marksOfCompetition(db, id);
  noteWish(db, { wish: wishOf(db, kind, id), kind, at: 0 }, marks);
}

function notesOfPlayer(db: Db, id: PlayerId): string[] {
  const ours = new Set(wishesOfClub(db, 'players'));
  const marks = personMarks(db, id).map(([mark]) => mark);
  return wishesWith(db, 'players', marks).flatMap(({ wish }) => (ours.has(wish) ? wish : []));
}

const notesOfCompetition = (db: Db, id: number): string[] =>
  wishesWith(db, 'competitions', marksOfCompetition(db, id)).map(({ wish }) => wish);

export function publishAgain(db: Db, kind: SiteSubject, id: number): void {
  db.prepare(`DELETE FROM unpublished_${kind} WHERE id = ?`).run(id);
  for (const wish of kind === 'players' ? notesOfPlayer(db, id) : notesOfCompetition(db, id)) forgetWish(db, wish);
  // A note can stand for two who were merged and whom a restore has parted, so the other's wish is noted again.
  for (const other of leftOutIds(db, kind)) if (!isNoted(db, wishOf(db, kind, other))) leaveOut(db, kind, other);
}

/** Whether a new player has the name of someone who was left out, before a renaming or a restore. */
export const isNameLeftOut = (db: Db, name: string): boolean => wishesWith(db, 'players', [nameMark(name)]).length > 0;

/** A competition that is handed in may be one that was left out before a restore. */
export const wasLeftOut = (db: Db, competitionId: number): boolean => notesOfCompetition(db, competitionId).length > 0;
