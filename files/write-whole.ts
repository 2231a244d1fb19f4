import { randomUUID } from 'node:crypto';
import { access, constants, readdir, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { refusal } from '../core/refusal.ts';
import { type Phrase, phrase } from '../core/text/phrase.ts';

const CAUSES = {
  ENOENT: 'missing',
  ENOTDIR: 'missing',
  EEXIST: 'notFolder',
  EISDIR: 'folder',
  EACCES: 'denied',
  EPERM: 'denied',
  EROFS: 'readOnly',
  EBUSY: 'busy',
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'tooLarge',
  ENAMETOOLONG: 'longName',
} as const;

/** Why a file could not be read or written, in words. */
export function causeInWords(error: unknown): Phrase {
  const { code, message } = error as NodeJS.ErrnoException;
  const [, cause] = Object.entries(CAUSES).find(([known]) => known === code) ?? [];
  return cause ? phrase(`imports:diskCauses.${cause}`) : message;
}

/** On Windows a virus scanner holds a new file for a moment, in which it can be neither renamed nor removed. */
const SCANNER_WAIT_MS = 5_000;
/** A draft's name ends with its writer's process id. Earlier releases left drafts without one. */
const DRAFT = /^\.[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?:-(\d+))?\.part$/;

/** Node retries only a recursive removal, which for a file is an ordinary one. */
export const removeFile = (path: string): Promise<void> => rm(path, { force: true, recursive: true, maxRetries: 9 });

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes the drafts that a killed program has left in a folder. */
export async function clearDrafts(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    const [isDraft, writer] = (entry.isFile() && DRAFT.exec(entry.name)) || [];
    if (isDraft && !(writer && isRunning(Number(writer)))) await removeFile(join(folder, entry.name)).catch(() => {});
  }
}

/**
 * A full disk, or a stick pulled out too early, leaves the file that was there before and not half a new one.
 * write-file-atomic does not do that: it ignores a short write, and so puts the cut-off file in place.
 */
export async function replaceWhole(path: string, bytes: Uint8Array, mode?: number): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = join(dirname(target), `.${randomUUID()}-${process.pid}.part`);
  try {
    const earlier = await stat(path).catch(() => null);
    // A pipe or a device such as /dev/stdout is written to, and never replaced.
    if (earlier && !earlier.isFile()) return await writeFile(path, bytes);
    if (earlier) await access(path, constants.W_OK);
    await writeFile(draft, bytes, { flush: true, mode: earlier?.mode ?? mode });
    await stubborn.retry.rename({ timeout: SCANNER_WAIT_MS })(draft, target);
  } catch (error) {
    await removeFile(draft).catch(() => {});
    throw refusal('cannot-save', { path, cause: causeInWords(error) });
  }
}

/** Clears old drafts and writes one file. To write many files, call `clearDrafts` once and then `replaceWhole`. */
export async function writeWhole(path: string, bytes: Uint8Array, mode?: number): Promise<void> {
  await clearDrafts(dirname(path));
  await replaceWhole(path, bytes, mode);
}
