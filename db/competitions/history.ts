import { type Patch, patchSchema } from '../../core/club/competitions/changes/patch.ts';
import {
  type Author,
  type HistoryFact,
  historyFactSchema,
  isNote,
  type LoggedChange,
  versionOf,
} from '../../core/club/competitions/history.ts';
import type { Db } from '../connection.ts';
import { statement } from '../statement.ts';
import { parseFacts } from './store.ts';

type ChangeRow = Pick<LoggedChange, 'id' | 'at' | 'author' | 'sender' | 'undoes'> & { fact: string; hasPatch: number };

type NewChange = { at: number; fact: HistoryFact; author: Author; sender?: string; undoes?: number };

/** `back` is the patch that undoes the change. Without one, the change cannot be undone. */
export function logChange(db: Db, id: number, change: NewChange, back: Patch | null): void {
  const { at, fact, author, sender, undoes } = change;
  const insert = statement(
    db,
    'INSERT INTO changes (competition_id, at, fact, author, sender, undoes, patch) VALUES (?, ?, ?, ?, ?, ?, ?)',
  );
  insert.run(id, at, JSON.stringify(fact), author, sender ?? null, undoes ?? null, back && JSON.stringify(back));
}

/** A note's way back is empty, so that it stands in the way of no undo and makes no command late. */
export const logNote = (db: Db, id: number, note: NewChange): void =>
  logChange(db, id, note, { fixtures: [], removed: [] });

/** Newest first, up to the first one that `isEnough`. An undo marks as undone every change back to the one that it names. */
export function changesUntil(
  db: Db,
  id: number,
  isEnough: (change: LoggedChange, count: number) => boolean,
): LoggedChange[] {
  const rows = db.prepare<[number], ChangeRow>(
    'SELECT id, at, fact, author, sender, undoes, patch IS NOT NULL AS hasPatch FROM changes WHERE competition_id = ? ORDER BY id DESC',
  );
  const changes: LoggedChange[] = [];
  let undoneFrom = Number.POSITIVE_INFINITY;
  for (const { hasPatch, ...row } of rows.iterate(id)) {
    const fact = parseFacts(id, historyFactSchema, row.fact);
    const undone = row.id >= undoneFrom && !isNote(fact);
    if (!undone) undoneFrom = row.undoes ?? undoneFrom;
    const change = { ...row, fact, undone, canUndo: !undone && hasPatch === 1 && !isNote(fact) };
    if (isEnough(change, changes.push(change))) break;
  }
  return changes;
}

/** The latest change that still stands and is no undo, automatic call or note, if it can be undone. */
export function lastChange(db: Db, id: number): LoggedChange | null {
  const change = changesUntil(
    db,
    id,
    ({ undone, undoes, author, fact }) => !undone && undoes === null && author !== 'app' && !isNote(fact),
  ).at(-1);
  return change?.canUndo ? change : null;
}

/** The way back to before a change, newest step first. Changes that cannot be undone are missing from it. */
export const patchesSince = (db: Db, id: number, changeId: number): Patch[] =>
  db
    .prepare<[number, number], string>(
      'SELECT patch FROM changes WHERE competition_id = ? AND id >= ? AND patch NOT NULL ORDER BY id DESC',
    )
    .pluck()
    .all(id, changeId)
    .map((patch) => parseFacts(id, patchSchema, patch));

/** The entries stay, but nothing before now can be undone any more. */
export function closeHistory(db: Db, id: number): void {
  db.prepare('UPDATE changes SET patch = NULL WHERE competition_id = ?').run(id);
}

export const createdAt = (db: Db, id: number): number =>
  db.prepare<[number], number>('SELECT at FROM changes WHERE competition_id = ? ORDER BY id').pluck().get(id) ?? 0;

export const currentVersion = (db: Db, id: number): string => versionOf(changesUntil(db, id, () => true)[0]);
