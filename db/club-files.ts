import { chmodSync, existsSync, mkdirSync, statSync, unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { PRIVATE_FOLDER } from './private-folder.ts';

/** On Windows a virus scanner holds a new file for a moment, in which it cannot be renamed. */
export const SCANNER_WAIT = { timeout: 5_000 };

/** A moment as part of a file name: Windows allows no colon. */
export const stamp = (when: number): string => new Date(when).toISOString().replaceAll(':', '-');

/** A database's file and those that SQLite keeps beside it, as far as they are there. */
const filesOf = (file: string): string[] =>
  ['', '-wal', '-shm', '-journal'].map((suffix) => file + suffix).filter(existsSync);

/** It avoids `rmSync`, which in some versions of Node fails on Windows for a path such as C:\Users\Jörg. */
export function removeDatabase(file: string): void {
  for (const part of filesOf(file)) unlinkSync(part);
}

/** Keeps a database that cannot be used, whole, for a newer release or a repair. */
export function setAside(file: string): void {
  const aside = join(dirname(file), 'set-aside', stamp(Date.now()));
  for (const part of filesOf(file)) {
    mkdirSync(aside, { recursive: true, mode: PRIVATE_FOLDER });
    stubborn.retry.renameSync(SCANNER_WAIT)(part, join(aside, basename(part)));
  }
}

/** Makes SQLite's side files writable again. They stay read-only if the database once was. */
export function unlockSideFiles(file: string): void {
  const OWNER_WRITES = 0o200;
  for (const part of filesOf(file).filter((other) => other !== file)) {
    const { mode, uid } = statSync(part);
    const isOwn = uid === (process.geteuid?.() ?? uid);
    if (isOwn && !(mode & OWNER_WRITES)) chmodSync(part, mode | OWNER_WRITES);
  }
}
