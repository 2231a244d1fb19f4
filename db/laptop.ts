import { join } from 'node:path';
import type { Db } from './connection.ts';
import { wishTables } from './wishes.ts';

/** What belongs to this computer and not to the club is in a file of its own, which no backup or restore touches. */
export function attachLaptop(db: Db, folder: string): void {
  db.prepare('ATTACH ? AS laptop').run(join(folder, 'laptop.sqlite'));
  db.pragma('laptop.journal_mode = WAL');
  db.pragma('laptop.synchronous = FULL');
  db.exec(wishTables);
}
