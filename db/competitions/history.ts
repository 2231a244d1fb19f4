import type { Translated } from '../../core/language.ts';
import { refusal } from '../../core/tournament/changes/change.ts';
import { type Patch, patched } from '../../core/tournament/changes/patch.ts';
import type { HistoryEntry } from '../../core/tournament/views/types.ts';
import { say } from '../../core/tournament/wording.ts';
import type { Db } from '../connection.ts';
import { loadCompetition, saveCompetition } from './store.ts';

interface ChangeRow extends Translated {
  readonly id: number;
  readonly at: number;
  readonly undoes: number | null;
  readonly hasPatch: number;
}

export function logChange(
  db: Db,
  id: number,
  at: number,
  { en, de }: Translated,
  back: Patch | null,
  undoes: number | null = null,
): void {
  db.prepare('INSERT INTO changes (competition_id, at, text_en, text_de, undoes, patch) VALUES (?, ?, ?, ?, ?, ?)').run(
    id,
    at,
    en,
    de,
    undoes,
    back && JSON.stringify(back),
  );
}

/** Newest first, up to the first entry that `isEnough`. An undo that still stands covers all back to the change it names. */
function entriesUntil(db: Db, id: number, isEnough: (entry: HistoryEntry, row: ChangeRow) => boolean): HistoryEntry[] {
  const rows = db.prepare<[number], ChangeRow>(
    `SELECT id, at, text_en AS en, text_de AS de, undoes, patch IS NOT NULL AS hasPatch
     FROM changes WHERE competition_id = ? ORDER BY id DESC`,
  );
  const entries: HistoryEntry[] = [];
  let undoneFrom = Number.POSITIVE_INFINITY;
  for (const row of rows.iterate(id)) {
    const undone = row.id >= undoneFrom;
    if (!undone) undoneFrom = row.undoes ?? undoneFrom;
    const entry = { id: row.id, at: row.at, text: say(row.en, row.de), undone, canUndo: !undone && row.hasPatch === 1 };
    entries.push(entry);
    if (isEnough(entry, row)) break;
  }
  return entries;
}

export function historyOf(db: Db, id: number, limit: number): HistoryEntry[] {
  let count = 0;
  return entriesUntil(db, id, () => ++count === limit);
}

export function lastChange(db: Db, id: number): HistoryEntry | null {
  const entry = entriesUntil(db, id, ({ undone }, { undoes }) => !undone && undoes === null).at(-1);
  return entry?.canUndo ? entry : null;
}

/** Returns to the moment before a change. That is a change itself, so it can be undone in turn. */
export function undo(db: Db, id: number, changeId: number | undefined, now: number): void {
  const before = loadCompetition(db, id);
  const target =
    changeId === undefined
      ? lastChange(db, id)
      : entriesUntil(db, id, (entry) => entry.id <= changeId).find((entry) => entry.id === changeId);
  if (!target?.canUndo)
    throw refusal(
      'nothing-to-undo',
      'There is no such change to undo.',
      'Es gibt keine solche Änderung, die sich zurücknehmen ließe.',
    );
  const patches = db
    .prepare<[number, number], string>(
      'SELECT patch FROM changes WHERE competition_id = ? AND id >= ? ORDER BY id DESC',
    )
    .pluck()
    .all(id, target.id);
  const after = patches.reduce((competition, patch) => patched(competition, JSON.parse(patch)), before);
  const { en, de } = target.text;
  const isLatest = (lastChange(db, id)?.id ?? 0) <= target.id;
  const text = isLatest
    ? say(`Undid “${en}”`, `„${de}“ zurückgenommen`)
    : say(`Went back to before “${en}”`, `Zurück zum Stand vor „${de}“`);
  logChange(db, id, now, text, saveCompetition(db, before, after), target.id);
}

/** The entries stay, but nothing before now can be undone any more. */
export function closeHistory(db: Db, id: number): void {
  db.prepare('UPDATE changes SET patch = NULL WHERE competition_id = ?').run(id);
}
