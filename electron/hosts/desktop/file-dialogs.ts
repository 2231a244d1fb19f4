import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import type { NamedFile } from '../../../core/api/desktop.ts';
import { LARGEST_FILE, tooLarge } from '../../../core/api/input-limit.ts';
import { causeOf, refusal } from '../../../core/refusal.ts';
import { writeWhole } from '../../../files/write-whole.ts';
import type { Memory } from './memory.ts';

const filtersFor = (extensions: readonly string[]): FileFilter[] => [
  { name: extensions.join(', ').toUpperCase(), extensions: [...extensions] },
];

/** Asking for Documents throws on a system that has no such folder. */
function startingFolder(memory: Memory): string {
  try {
    return memory.remembered.fileFolder ?? app.getPath('documents');
  } catch {
    return app.getPath('home');
  }
}

export async function saveFile(parent: BrowserWindow, memory: Memory, { name, bytes }: NamedFile): Promise<boolean> {
  const extension = extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(parent, {
    defaultPath: join(startingFolder(memory), name.replace(/[\\/:*?"<>|]/g, '-')),
    filters: extension ? filtersFor([extension]) : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return false;
  await writeWhole(filePath, bytes);
  memory.remember({ fileFolder: dirname(filePath) });
  return true;
}

export async function openFile(
  parent: BrowserWindow,
  memory: Memory,
  extensions: readonly string[],
): Promise<NamedFile | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(parent, {
    defaultPath: startingFolder(memory),
    filters: filtersFor(extensions),
    properties: ['openFile'],
  });
  const [path] = filePaths;
  if (canceled || !path) return null;
  const unreadable = (error: unknown): never => {
    throw refusal('cannot-open', { path, cause: causeOf(error) });
  };
  if ((await stat(path).catch(unreadable)).size > LARGEST_FILE) throw tooLarge(LARGEST_FILE);
  memory.remember({ fileFolder: dirname(path) });
  // A small Buffer is a view of a shared pool, all of which would cross to the window.
  return { name: basename(path), bytes: new Uint8Array(await readFile(path).catch(unreadable)) };
}

export async function chooseFolder(parent: BrowserWindow, memory: Memory): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(parent, {
    defaultPath: startingFolder(memory),
    properties: ['openDirectory', 'createDirectory'],
  });
  return canceled ? null : (filePaths[0] ?? null);
}
