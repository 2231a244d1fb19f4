import { readdir, stat } from 'node:fs/promises';
import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';

const SYNCHRONISED = ['Dropbox', 'Nextcloud', 'OneDrive', 'Library/Mobile Documents/com~apple~CloudDocs'];

async function foldersIn(parent: string): Promise<string[]> {
  const entries = await readdir(parent, { withFileTypes: true }).catch(() => []);
  // The Mac's own disk stands in /Volumes as a link.
  return entries.flatMap((entry) => (entry.isDirectory() ? join(parent, entry.name) : []));
}

async function drives(): Promise<string[]> {
  if (process.platform === 'win32') return [...'DEFGHIJK'].map((letter) => `${letter}:\\`);
  const parents =
    process.platform === 'darwin'
      ? ['/Volumes', join(homedir(), 'Library', 'CloudStorage')]
      : ['/media', '/run/media'].map((parent) => join(parent, userInfo().username));
  return (await Promise.all(parents.map(foldersIn))).flat();
}

export const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => null))?.isDirectory() ?? false;

/** The sticks and synchronised folders that this computer has now. */
export async function likelyFolders(): Promise<string[]> {
  const found: string[] = [];
  for (const path of [...(await drives()), ...SYNCHRONISED.map((name) => join(homedir(), name))])
    if (await isFolder(path)) found.push(path);
  return found;
}
