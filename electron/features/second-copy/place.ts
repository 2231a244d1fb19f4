import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { BACKUP_EXTENSION } from '../../../core/api/safety.ts';
import { PRIVATE_FILE } from '../../../db/private-folder.ts';
import { writeWhole } from '../../../files/write-whole.ts';

/** Where the second copy goes. It is kept beside the club and not in it, so it can be read when the club cannot. */
const placeSchema = z.object({
  folder: z.string().nullable().default(null),
  /** Part of the file's name, so that two laptops never write over each other's copy. */
  tag: z.string().default(() => randomBytes(3).toString('hex')),
  /** Goes up when a club that could not be opened is replaced, whose last copy must stay. */
  number: z.int().default(1),
  isDeclined: z.boolean().default(false),
});
export type CopyPlace = z.output<typeof placeSchema>;

const fileIn = (clubFolder: string): string => join(clubFolder, 'second-copy.json');

export function readPlace(clubFolder: string): CopyPlace {
  try {
    return placeSchema.parse(JSON.parse(readFileSync(fileIn(clubFolder), 'utf8')));
  } catch {
    return placeSchema.parse({});
  }
}

export const savePlace = (clubFolder: string, place: CopyPlace): Promise<void> =>
  writeWhole(fileIn(clubFolder), Buffer.from(JSON.stringify(place)), PRIVATE_FILE);

const stemOf = ({ tag }: CopyPlace): string => `tipp-club-copy-${tag}`;

export const copyName = (place: CopyPlace): string =>
  `${stemOf(place)}${place.number > 1 ? `-${place.number}` : ''}.${BACKUP_EXTENSION}`;

export const isOwnCopy = (place: CopyPlace, name: string): boolean =>
  name.startsWith(stemOf(place)) && /^(-\d+)?\.\w+$/.test(name.slice(stemOf(place).length));
