import type { SampleState } from '../core/api/sample.ts';
import type { Db } from './connection.ts';

export type SampleKind = 'players' | 'competitions' | 'seasons';

export function sampleState(db: Db): SampleState {
  if (db.prepare('SELECT 1 FROM samples').get()) return 'loaded';
  return db.prepare('SELECT 1 FROM competitions UNION ALL SELECT 1 FROM matches').get() ? 'absent' : 'offered';
}

export function markAsSample(db: Db, kind: SampleKind, id: number): void {
  db.prepare(`INSERT INTO samples SELECT ?, id, name FROM ${kind} WHERE id = ?`).run(kind, id);
}

/** Whatever has been renamed since, the club has made its own. */
export function sampleIds(db: Db, kind: SampleKind): number[] {
  return db
    .prepare<[SampleKind], number>(`SELECT id FROM samples JOIN ${kind} USING (id, name) WHERE kind = ?`)
    .pluck()
    .all(kind);
}

export function forgetSamples(db: Db): void {
  db.exec('DELETE FROM samples');
}
