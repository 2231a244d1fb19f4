import { createWriteStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { constants, createGunzip, gzip, gzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { refusal } from '../../core/refusal.ts';
import type { Db } from '../connection.ts';
import { PRIVATE_FILE } from '../private-folder.ts';

/** A `.tippclub` file is a club's database in gzip. Those of formats 1 and 2 are not compressed. */

export const FIRST_COMPRESSED_FORMAT = 3;
/** SQLite cannot hand over a larger database in one piece. */
const LARGEST_CLUB_GB = 2;
/** A real backup shrinks at most 230 times, so a file that claims more than this is refused. */
const MOST_TIMES_SMALLER = 300;
const SQLITE_START = 'SQLite format 3\0';
const GZIP_START = Buffer.from([0x1f, 0x8b]);
const ZLIB_OPTIONS = { level: constants.Z_BEST_SPEED, chunkSize: 2 ** 20 };

/** The whole database as it is now. Its header says that it needs no log, so it opens anywhere. */
export const imageOf = (db: Db): Buffer => db.serialize().fill(1, 18, 20);

/** Runs beside the main thread, which goes on answering. */
export const compressed = (image: Buffer): Promise<Buffer> => promisify(gzip)(image, ZLIB_OPTIONS);
export const compressedAtOnce = (image: Buffer): Buffer => gzipSync(image, ZLIB_OPTIONS);

export function withImage<Value>(image: Buffer, work: (db: Db) => Value): Value {
  const db = new Database(image);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** Format 2 kept the phones' secrets in the club. Vacuuming also drops whatever was deleted earlier. */
export const withoutSecrets = (image: Buffer): Buffer =>
  withImage(image, (db) => {
    if (db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'rights'").get())
      db.exec('DELETE FROM rights; DELETE FROM served');
    return imageOf(db.exec('VACUUM'));
  });

/** A database's header gives its size, so the first piece tells whether the rest is worth expanding. */
function sizeByHeader(header: Buffer, packedSize: number): number {
  if (header.length < 100 || header.toString('latin1', 0, SQLITE_START.length) !== SQLITE_START)
    throw refusal('backup-unreadable');
  const size = header.readUInt16BE(16) * header.readUInt32BE(28);
  if (size > LARGEST_CLUB_GB * 2 ** 30) throw refusal('backup-too-large', { gigabytes: LARGEST_CLUB_GB });
  if (size > MOST_TIMES_SMALLER * packedSize) throw refusal('backup-unreadable');
  return size;
}

async function* withinItsSize(pieces: AsyncIterable<Buffer>, packedSize: number): AsyncIterable<Buffer> {
  let left: number | undefined;
  for await (const piece of pieces) {
    left = (left ?? sizeByHeader(piece, packedSize)) - piece.length;
    if (left < 0) throw refusal('backup-unreadable');
    yield piece;
  }
}

/** Writes a backup's database to `file`. */
export async function expand(backup: Uint8Array, file: string): Promise<void> {
  if (!GZIP_START.equals(backup.subarray(0, GZIP_START.length))) return writeFile(file, backup, { mode: PRIVATE_FILE });
  try {
    await pipeline(
      [backup],
      createGunzip(ZLIB_OPTIONS),
      (pieces) => withinItsSize(pieces, backup.length),
      createWriteStream(file, { mode: PRIVATE_FILE }),
    );
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.startsWith('Z_') ? refusal('backup-unreadable') : error;
  }
}
