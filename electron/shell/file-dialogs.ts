import { randomUUID } from 'node:crypto';
import { readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import type { NamedFile } from '../../core/api/desktop.ts';
import { LARGEST_FILE, tooLarge } from '../../core/api/transport.ts';
import { Refusal } from '../../core/refusal.ts';
import { causeOf } from './log-file.ts';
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

/** A stick pulled out too early leaves the file that was there before, not half a new one. */
async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.part`);
  try {
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    const cause = (error as NodeJS.ErrnoException).code ?? causeOf(error);
    throw new Refusal('cannot-save', {
      en: `“${path}” could not be saved; the disk may be full or protected, or the file open elsewhere (${cause}).`,
      de: `„${path}“ ließ sich nicht speichern; das Laufwerk ist voll oder geschützt, oder die Datei ist noch geöffnet (${cause}).`,
    });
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
    throw new Refusal('cannot-open', {
      en: `“${path}” could not be read (${causeOf(error)}).`,
      de: `„${path}“ ließ sich nicht lesen (${causeOf(error)}).`,
    });
  };
  if ((await stat(path).catch(unreadable)).size > LARGEST_FILE) throw tooLarge(LARGEST_FILE);
  memory.remember({ fileFolder: dirname(path) });
  // A small Buffer is a view of a shared pool, all of which would cross to the window.
  return { name: basename(path), bytes: new Uint8Array(await readFile(path).catch(unreadable)) };
}
