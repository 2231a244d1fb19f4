import { type RefusalKey, refusal } from '../core/refusal.ts';

/** SQLite's and the file system's error codes, by what they mean to the organiser. */
const CAUSES: readonly (readonly [RegExp, RefusalKey])[] = [
  [/^SQLITE_(CORRUPT|NOTADB)/, 'database-damaged'],
  [/^SQLITE_(BUSY|LOCKED)|^EBUSY$/, 'database-locked'],
  [/^SQLITE_(READONLY|CANTOPEN|PERM)|^(EACCES|EPERM|EROFS|ENOTDIR|EEXIST)$/, 'database-read-only'],
  [/^SQLITE_FULL|^(ENOSPC|EDQUOT)$/, 'disk-full'],
  [/^SQLITE_IOERR|^(EIO|ENOENT)$/, 'disk-failed'],
];

function causeIn(error: unknown): RefusalKey | undefined {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return CAUSES.find(([pattern]) => pattern.test(code))?.[1];
}

export const isDamage = (error: unknown): boolean => causeIn(error) === 'database-damaged';
export const isLock = (error: unknown): boolean => causeIn(error) === 'database-locked';

/** The plain explanation of a storage error; any other error comes back as it is. */
export function explained(error: unknown, file: string): unknown {
  const cause = causeIn(error);
  return cause ? refusal(cause, { file }) : error;
}
