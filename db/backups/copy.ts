import { refusal } from '../../core/refusal.ts';
import type { Db } from '../connection.ts';

export type OnProgress = (done: number, total: number) => void;

/** 4 MB at a time, so that other calls are answered in between. */
const PAGES_A_STEP = 1_000;

/** Copies through SQLite's backup API, which replaces the target's content in one transaction. */
export async function copyDatabase(source: Db, target: string, onProgress?: OnProgress): Promise<void> {
  const { totalPages } = await source.backup(target, {
    progress: ({ totalPages: total, remainingPages }) => {
      onProgress?.(total - remainingPages, total);
      return PAGES_A_STEP;
    },
  });
  // A locked target is reported as a finished copy of no pages.
  if (totalPages === 0) throw refusal('database-locked', { file: target });
}
