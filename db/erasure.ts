import { randomUUID } from 'node:crypto';
import type { PlayerId } from '../core/club/people/player.ts';
import { keysOf, type Mask, type Masks, maskOf, masksOf, NAMELESS, textKey } from '../core/club/privacy/names.ts';
import { eraserOf } from '../core/club/privacy/texts.ts';
import type { Db } from './connection.ts';
import { keepDetails } from './event-details.ts';
import { rewordFreeTexts, type StoredRewording, visitFreeTexts } from './free-texts.ts';
import { isInUse } from './player-references.ts';
import { getPlayer, namesakesOf, nextKit, relabel } from './players.ts';
import { privateDetailsOf } from './private-details.ts';
import { isLeftOut } from './site.ts';
import { allSpellings, namesApart, playersCalledAfter } from './spellings.ts';
import { homeMark, nameMark, standInsByMark, wishMarks } from './wish-marks.ts';
import { copyToClub, marksOfWishes, noteWish } from './wish-notes.ts';

/** Erased players are numbered, so that tables and exported results still tell them apart. */
function nextLabel(db: Db): string {
  const taken = new Set(
    db.prepare<[string], string>('SELECT name FROM players WHERE name LIKE ?').pluck().all(`${NAMELESS} %`),
  );
  let number = 1;
  while (taken.has(`${NAMELESS} ${number}`)) number++;
  return `${NAMELESS} ${number}`;
}

/** No typed name has a space in its key, so none finds an erased player. */
const labelled = (db: Db): { name: string; key: string } => ({ name: nextLabel(db), key: `erased ${randomUUID()}` });

/** Adds an erased player, for results that a hand-over file brings without a name. */
export const addErased = (db: Db, guest: boolean): PlayerId =>
  Number(
    db
      .prepare(
        'INSERT INTO players (name, own_name, name_key, own_key, kit, guest, erased) VALUES (@name, @name, @key, @key, @kit, @guest, 1)',
      )
      .run({ ...labelled(db), kit: nextKit(db), guest: Number(guest) }).lastInsertRowid,
  );

/**
 * The competitions that have the player, or whose history has, each with its title. Their events' main competitions are
 * among them, since those hold an event's name and its announcement.
 */
function competitionsThatName(db: Db, id: PlayerId): Map<number, string> {
  const rows = db.prepare<{ id: PlayerId }, [number, string]>(
    `WITH own AS (
       SELECT competition_id FROM entrant_players WHERE player_id = @id
       UNION SELECT competition_id FROM changes WHERE fact GLOB format('*"playerId":%d[,}]*', @id))
     SELECT id, name FROM competitions WHERE id IN own OR id IN (SELECT part_of FROM competitions WHERE id IN own)`,
  );
  return new Map(rows.raw().all({ id }));
}

interface Erasure {
  /** The masks for the texts of the competitions that name the player. */
  readonly own: Masks;
  readonly titles: ReadonlyMap<number, string>;
  /** The spellings that count as a name. A single word does not if the player is unused, since it may be a pasted heading. */
  readonly names: readonly string[];
  /** The `names` that no other player has. Only these are removed from texts outside the player's competitions. */
  readonly certain: readonly string[];
  readonly elsewhere: Masks;
}

function erasureOf(db: Db, id: PlayerId): Erasure {
  const [[spellings, others], titles, label] = [
    namesApart(db, new Set([id])),
    competitionsThatName(db, id),
    nextLabel(db),
  ];
  const isKnown = titles.size > 0 || isInUse(db, id) || isLeftOut(db, 'players', id);
  const names = spellings.filter((name) => isKnown || !/^\p{L}+$/u.test(name));
  const taken = new Set(others.map(textKey));
  const certain = names.filter((name) => !taken.has(textKey(name)));
  return { own: masksOf(spellings, others, label), titles, names, certain, elsewhere: masksOf(certain, others, label) };
}

/**
 * An erasure cannot be taken back, so a first name or surname alone goes only from the person's own competitions, and not
 * from their titles. If he is left out it goes from every text, since erasing must not show more than was shown before.
 */
function rewordingFor(db: Db, id: PlayerId, { own, titles, elsewhere }: Erasure): StoredRewording {
  const [inOwn, inOthers, wasLeftOut] = [eraserOf(own), eraserOf(elsewhere), isLeftOut(db, 'players', id)];
  return (text, field, competitionId) => {
    const title = titles.get(competitionId ?? 0);
    if (wasLeftOut) return inOwn(text, field, true);
    return title === undefined ? inOthers(text, field, false) : inOwn(text, field, text !== title);
  };
}

/** The pairs and teams that are stored as one player under this player's name, and so are erased with him. */
const erasedWith = (db: Db, id: PlayerId, { certain }: Erasure): PlayerId[] =>
  playersCalledAfter(db, certain).filter((other) => other !== id);

/** The typed texts that erasing this player would change. */
export function textsNaming(db: Db, id: PlayerId): string[] {
  const erasure = erasureOf(db, id);
  const reword = rewordingFor(db, id, erasure);
  const found = new Set(erasedWith(db, id, erasure).map((other) => getPlayer(db, other).name));
  visitFreeTexts(db, (text, ...where) => {
    if (reword(text, ...where) !== text) found.add(text);
    return text;
  });
  return [...found];
}

/** Forgets the saved import layouts and the website's folder if they contain the name. */
function forgetConveniences(db: Db, { whole }: Masks): void {
  db.function('names_him', (text: string) => Number(whole(text) !== text));
  db.exec(`DELETE FROM import_layouts WHERE names_him(layout) OR names_him(choice);
    UPDATE club_details SET site_folder = '' WHERE names_him(site_folder)`);
}

/** The player keeps his results, and the categories and membership that others' prizes and ranks depend on. */
export function takeNameAway(db: Db, id: PlayerId, erasure = erasureOf(db, id)): void {
  const { ownName, erased } = getPlayer(db, id);
  if (erased) return;
  rewordFreeTexts(db, rewordingFor(db, id, erasure));
  forgetConveniences(db, erasure.elsewhere);
  db.function('name_mark', nameMark);
  db.prepare('UPDATE OR REPLACE imported_names SET name_key = name_mark(name_key) WHERE player_id = ?').run(id);
  db.prepare('DELETE FROM spellings WHERE player_id = ?').run(id);
  db.prepare('DELETE FROM unpublished_players WHERE id = ?').run(id);
  if (privateDetailsOf(db, id).birthYear !== null) keepDetails(db, id, 'all');
  db.prepare('UPDATE players SET pass_number = NULL, birth_year = NULL WHERE id = ?').run(id);
  db.prepare('UPDATE past_details SET club = NULL, ranking = NULL WHERE player_id = ?').run(id);
  db.prepare(
    'UPDATE players SET (name, own_name, name_key, own_key, club, ranking, erased) = (@name, @name, @key, @key, NULL, NULL, 1) WHERE id = @id',
  ).run({ ...labelled(db), id });
  // A namesake may no longer need the club after the name, and the clubs in other names may just have been reworded.
  const withClub = db.prepare<[], string>('SELECT DISTINCT own_name FROM players WHERE name != own_name').pluck().all();
  for (const name of new Set([ownName, ...withClub])) relabel(db, namesakesOf(db, name));
}

/** A mask that recognises these erased names by their marks, since the names themselves are gone. */
export function erasedNamesMask(db: Db, wishes: readonly string[]): Mask {
  const others = keysOf(allSpellings(db).map(({ name }) => name));
  const labels = new Map([...marksOfWishes(db, wishes)].map((mark) => [mark, NAMELESS]));
  return maskOf(standInsByMark(labels, others), others);
}

/** A backup's texts may name someone before he was a player, or by a name that he was only later given. */
export function takeMarkedNamesAway(db: Db, wishes: readonly string[]): void {
  const whole = erasedNamesMask(db, wishes);
  const erase = eraserOf({ whole, parts: whole });
  rewordFreeTexts(db, (text, field) => erase(text, field, false));
}

/** The erasure is noted first, for older backups and files, while the player still has all his marks. */
function noteAndTakeAway(db: Db, id: PlayerId, now: number): void {
  const [wish, erasure] = [randomUUID(), erasureOf(db, id)];
  const marks = [...wishMarks(db, id, erasure.names), homeMark(getPlayer(db, id).club ?? '')];
  noteWish(db, { wish, kind: 'erased', at: now }, marks);
  copyToClub(db, wish);
  takeNameAway(db, id, erasure);
}

/** Erases a player, and the pairs and teams that are named after them. Returns the ids of all of these. */
export function eraseName(db: Db, id: PlayerId, now: number): PlayerId[] {
  const all = [...erasedWith(db, id, erasureOf(db, id)), id];
  for (const one of all) noteAndTakeAway(db, one, now);
  return all;
}
