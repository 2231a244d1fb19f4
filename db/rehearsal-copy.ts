import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Club } from './club.ts';
import { SCANNER_WAIT } from './club-files.ts';
import { markAsRehearsal } from './laptop.ts';
import { PRIVATE_FILE, PRIVATE_FOLDER } from './private-folder.ts';
import { explained } from './trouble.ts';

/** A rehearsal is a whole club in a folder of its own, which no backup includes and no other program opens. */

const folderIn = ({ folder }: Club): string => join(folder, 'rehearsal.unfinished');

const RETRY_MS = 500;

/** It may have been left by a crash. */
export const discardCopy = (club: Club): Promise<void> =>
  rm(folderIn(club), {
    recursive: true,
    force: true,
    retryDelay: RETRY_MS,
    maxRetries: SCANNER_WAIT.timeout / RETRY_MS,
  });

export async function copyForRehearsal(club: Club): Promise<Club> {
  const folder = folderIn(club);
  const images = { club: club.image(), laptop: club.read((db) => db.serialize({ attached: 'laptop' })) };
  let copy: Club | undefined;
  try {
    await discardCopy(club);
    await mkdir(folder, { mode: PRIVATE_FOLDER });
    for (const [name, image] of Object.entries(images))
      await writeFile(join(folder, `${name}.sqlite`), image, { mode: PRIVATE_FILE });
    copy = await Club.open(folder);
    copy.write(markAsRehearsal);
    return copy;
  } catch (error) {
    copy?.close();
    await discardCopy(club);
    throw explained(error, folder);
  }
}
