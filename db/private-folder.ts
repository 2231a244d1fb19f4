import { chmodSync, lstatSync, mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;
const GROUP_AND_OTHERS = 0o077;
/** Marks a folder that is meant for every account, such as /tmp. */
const STICKY = 0o1000;

/** `--data` may name a folder that also holds files of the user's, which are left alone. */
const OWN_ENTRIES = /^((club|laptop)\.sqlite|restore\.|second-copy\.json$|(backups|set-aside|logs)$)/;

function closeToOthers(path: string, isOwn: (name: string) => boolean = () => true): void {
  try {
    const stat = lstatSync(path);
    if (stat.isSymbolicLink()) return;
    if (stat.isDirectory()) for (const name of readdirSync(path).filter(isOwn)) closeToOthers(join(path, name));
    if (stat.mode & GROUP_AND_OTHERS && !(stat.mode & STICKY)) chmodSync(path, stat.mode & PRIVATE_FOLDER);
  } catch {
    // A FAT stick has no modes, and another account's file is not ours to change. The club opens there too.
  }
}

/** Makes the club's folder, or an older one, its owner's alone. Windows has no modes, and does that for %APPDATA% itself. */
export function keepPrivate(folder: string): void {
  if (!lstatSync(folder, { throwIfNoEntry: false })) mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
  if (process.platform !== 'win32') closeToOthers(realpathSync(folder), (name) => OWN_ENTRIES.test(name));
}
