import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { refusal } from '../../core/refusal.ts';
import { isLock } from '../trouble.ts';

/** An empty database that serves only as a lock. Other programs see it, and the system releases it if its holder dies. */
const lockFile = (folder: string): string => join(folder, 'restore.lock');

/** Long enough to outlast another program's `isRestoring`, which takes the lock briefly. */
const WAIT_MS = 100;

function lock(folder: string, timeout: number, statement: string): Database.Database | null {
  const db = new Database(lockFile(folder), { timeout });
  try {
    return db.exec(statement);
  } catch (error) {
    db.close();
    if (isLock(error)) return null;
    throw error;
  }
}

export const isRestoring = (folder: string): boolean =>
  existsSync(lockFile(folder)) && !lock(folder, 0, 'PRAGMA user_version')?.close();

export async function whileRestoring(folder: string, work: () => Promise<void>): Promise<void> {
  const held = lock(folder, WAIT_MS, 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  if (!held) throw refusal('restoring');
  await work().finally(() => held.close());
}
