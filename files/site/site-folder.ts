import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { refusal } from '../../core/refusal.ts';
import { causeInWords, clearDrafts, removeFile, replaceWhole } from '../write-whole.ts';
import { ADDRESS } from './addresses.ts';
import type { SiteFiles } from './site.ts';

/** Lists, one a line, the files that were written there. Only those are ever replaced or deleted. */
const OWN_LIST = '.tipp-club-site';

const bytesOf = (content: string | Uint8Array): Uint8Array =>
  typeof content === 'string' ? Buffer.from(content) : content;

export async function writeSite(
  folder: string,
  files: SiteFiles,
  progress: (done: number, total: number) => void,
): Promise<void> {
  if (!isAbsolute(folder)) throw refusal('site-folder');
  const cannotSave = (error: unknown): never => {
    throw refusal('cannot-save', { path: folder, cause: causeInWords(error) });
  };
  // Windows refuses to make a drive's root, although it is there.
  if (!existsSync(folder)) await mkdir(folder, { recursive: true }).catch(cannotSave);
  await clearDrafts(folder);
  const entries = await readdir(folder, { withFileTypes: true }).catch(cannotSave);
  const listed = new Set((await readFile(join(folder, OWN_LIST), 'utf8').catch(() => '')).split(/\r?\n/));
  const own = new Set(entries.flatMap((entry) => (entry.isFile() && listed.has(entry.name) ? entry.name : [])));
  // To Windows and macOS, "Index.html" is the same file.
  const foreign = entries.find(({ name }) => files.has(name.toLowerCase()) && !own.has(name));
  if (foreign) throw refusal('site-file-in-the-way', { name: foreign.name, folder });

  const saveList = (names: Iterable<string>): Promise<void> =>
    replaceWhole(join(folder, OWN_LIST), bytesOf([...names].join('\n')));
  // The list is saved first, so that the files of an interrupted run are still known as ours.
  await saveList(new Set([...own, ...files.keys()]));
  const homeLast = [...files].sort(([a], [b]) => Number(a === ADDRESS.home) - Number(b === ADDRESS.home));
  for (const [at, [name, content]] of homeLast.entries()) {
    await replaceWhole(join(folder, name), bytesOf(content));
    if (at % 20 === 0) progress(at, files.size);
  }
  for (const name of own) if (!files.has(name)) await removeFile(join(folder, name)).catch(cannotSave);
  await saveList(files.keys());
}
