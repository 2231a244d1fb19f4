import type { SafetyStatus } from '../core/api/safety.ts';
import type { SampleState } from '../core/api/sample.ts';
import type { Db } from './connection.ts';

export type SampleKind = 'players' | 'competitions' | 'seasons';

const OWN_PLAY =
  'SELECT 1 FROM competitions WHERE career_id IS NULL AND deleted_at IS NULL UNION ALL SELECT 1 FROM matches WHERE competition_id IS NULL';

export function sampleState(db: Db): SampleState {
  if (db.prepare('SELECT 1 FROM samples').get()) return 'loaded';
  return db.prepare(OWN_PLAY).get() ? 'absent' : 'offered';
}

const OWN_RESULT = `
  SELECT 1 FROM matches WHERE competition_id IS NULL UNION ALL
  SELECT 1 FROM competitions WHERE played > 0 AND id NOT IN (SELECT id FROM samples WHERE kind = 'competitions')`;

export function ownContent(db: Db): SafetyStatus['holds'] {
  if (db.prepare(OWN_RESULT).get()) return 'results';
  return db.prepare('SELECT 1 FROM players UNION ALL SELECT 1 FROM competitions').get() ? 'names' : 'nothing';
}

export function markAsSample(db: Db, kind: SampleKind, id: number): void {
  db.prepare(`INSERT INTO samples SELECT ?, id, name FROM ${kind} WHERE id = ?`).run(kind, id);
}

/** Leaves out whatever has been renamed, which then counts as the club's own. */
export function sampleIds(db: Db, kind: SampleKind): number[] {
  return db
    .prepare<[SampleKind], number>(`SELECT id FROM samples JOIN ${kind} USING (id, name) WHERE kind = ?`)
    .pluck()
    .all(kind);
}

/** Categories have no ids, so they are numbered here. */
export function markSampleCategory(db: Db, name: string): void {
  db.prepare("INSERT INTO samples SELECT 'categories', count(*), ? FROM samples").run(name);
}

export const sampleCategories = (db: Db): string[] =>
  db.prepare<[], string>("SELECT name FROM samples WHERE kind = 'categories'").pluck().all();

/** Every change after this moment is the club's own. */
export function markEndOfSampleHistory(db: Db): void {
  db.exec("INSERT INTO samples SELECT 'changes', max(id), '' FROM changes");
}

export const lastSampleChange = (db: Db): number =>
  db.prepare<[], number>("SELECT id FROM samples WHERE kind = 'changes'").pluck().get() ?? 0;

export function forgetSamples(db: Db): void {
  db.exec('DELETE FROM samples');
}
