import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { connect, type Db } from './connection.ts';
import { migrate } from './migrations/migrate.ts';

/** A club's folder and the database in it. */
export class Club {
  readonly folder: string;
  readonly #db: Db;

  private constructor(folder: string, db: Db) {
    this.folder = folder;
    this.#db = db;
  }

  static async open(folder: string): Promise<Club> {
    mkdirSync(folder, { recursive: true });
    const db = connect(join(folder, 'club.sqlite'));
    migrate(db);
    return new Club(folder, db);
  }

  read<Value>(work: (db: Db) => Value): Value {
    return this.#db.transaction(work).deferred(this.#db);
  }

  write<Value>(work: (db: Db) => Value): Value {
    return this.#db.transaction(work).immediate(this.#db);
  }

  close(): void {
    this.#db.close();
  }
}
