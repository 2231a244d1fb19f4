import { randomUUID } from 'node:crypto';
import { access, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Translated } from '../core/language.ts';
import { refusal } from '../core/refusal.ts';
import { translated } from '../core/text/translate.ts';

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
export function causeInWords(error: unknown): Translated | string {
  const { code, message } = error as NodeJS.ErrnoException;
  const [, cause] = Object.entries(CAUSES).find(([known]) => known === code) ?? [];
  return cause ? translated(`imports:diskCauses.${cause}`) : message;
}

/**
 * A full disk, or a stick pulled out too early, leaves the file that was there before and not half a new one.
 * write-file-atomic does not do that: it ignores a short write, and so puts the cut-off file in place.
 */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = join(dirname(target), `.${randomUUID()}.part`);
  try {
    const earlier = await stat(path).catch(() => null);
    // A pipe or a device such as /dev/stdout is written to, and never replaced.
    if (earlier && !earlier.isFile()) return await writeFile(path, bytes);
    if (earlier) await access(path, constants.W_OK);
    await writeFile(draft, bytes, { flush: true, mode: earlier?.mode });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw refusal('cannot-save', { path, cause: causeInWords(error) });
  }
}
