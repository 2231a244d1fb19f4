import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { BackupReason } from '../core/api/safety.ts';
import { Refusal } from '../core/refusal.ts';
import { withCheckedCopy } from './backups/checked-copy.ts';
import { copyDatabase, type Progress } from './backups/copy.ts';
import { BackupShelf, stamp } from './backups/shelf.ts';
import { connect, type Db, inspect } from './connection.ts';
import { MIGRATIONS, migrate } from './migrations/migrate.ts';
import { explained, trouble } from './trouble.ts';

const WATCH_EVERY_MS = 500;
const BACK_UP_EVERY_MS = 10 * 60_000;

const restoring = (): Refusal =>
  new Refusal('restoring', {
    en: 'A backup is being restored; try again in a moment.',
    de: 'Gerade wird eine Sicherung wiederhergestellt; versuche es gleich noch einmal.',
  });

function every(milliseconds: number, work: () => void): () => void {
  const timer = setInterval(work, milliseconds).unref();
  return () => clearInterval(timer);
}

/** A club's folder: the database in it, and its backups. While the database cannot be used, every call says why. */
export class Club {
  readonly folder: string;
  readonly backups: BackupShelf;
  readonly #file: string;
  readonly #migrations: readonly string[];
  #state: Db | Refusal;
  #isRestoring = false;
  #wasReadOnly = false;
  #backupTrouble: Refusal | null = null;

  private constructor(folder: string, migrations: readonly string[]) {
    this.folder = folder;
    this.backups = new BackupShelf(folder);
    this.#file = join(folder, 'club.sqlite');
    this.#migrations = migrations;
    this.#state = trouble('database-missing', this.#file);
  }

  static async open(folder: string, migrations: readonly string[] = MIGRATIONS): Promise<Club> {
    const club = new Club(folder, migrations);
    await club.reopen();
    return club;
  }

  get trouble(): Refusal | null {
    return this.#state instanceof Refusal ? this.#state : null;
  }

  get backupTrouble(): Refusal | null {
    return this.#backupTrouble;
  }

  read<Value>(work: (db: Db) => Value): Value {
    return this.#use((db) => db.transaction(work).deferred(db));
  }

  write<Value>(work: (db: Db) => Value): Value {
    // It would be confirmed, and then lost under the restored data.
    if (this.#isRestoring) throw restoring();
    // A connection that was opened read-only stays so, even once the file can be written again.
    if (this.#wasReadOnly) void this.reopen();
    return this.#use((db) => db.transaction(work).immediate(db));
  }

  close(): void {
    if (!(this.#state instanceof Refusal)) this.#state.close();
  }

  async reopen({ mayBeEmpty = false }: { mayBeEmpty?: boolean } = {}): Promise<void> {
    this.close();
    this.#wasReadOnly = false;
    let db: Db | undefined;
    try {
      mkdirSync(this.folder, { recursive: true });
      const format = existsSync(this.#file) ? inspect(this.#file, this.#migrations.length, 'quick_check') : 0;
      if (format === 0 && !mayBeEmpty && this.backups.list().length > 0) throw trouble('database-missing', this.#file);
      db = connect(this.#file);
      if (format > 0 && format < this.#migrations.length) await this.backups.take(db, 'before-migration');
      migrate(db, this.#migrations);
      this.#state = db;
    } catch (error) {
      db?.close();
      this.#state = this.#refusalFor(error);
    }
  }

  /** Returns the new backup's file. */
  async backUp(reason: BackupReason, onProgress?: Progress): Promise<string> {
    try {
      return await this.#use((db) => this.backups.take(db, reason, onProgress));
    } catch (error) {
      throw explained(error, this.folder);
    }
  }

  async restore(backup: Uint8Array, onProgress?: Progress): Promise<void> {
    if (this.#isRestoring) throw restoring();
    this.#isRestoring = true;
    try {
      await withCheckedCopy(backup, this.#migrations, async (source) => {
        if (this.trouble) this.#setAside();
        else await this.backUp('before-restore');
        await copyDatabase(source, this.#file, onProgress);
      });
      await this.reopen();
    } catch (error) {
      throw explained(error, this.#file);
    } finally {
      this.#isRestoring = false;
    }
  }

  async startAfresh(): Promise<void> {
    if (!this.trouble) {
      throw new Refusal('database-sound', {
        en: "The club's database is in order, so it was not set aside.",
        de: 'Die Vereinsdatenbank ist in Ordnung und wurde daher nicht beiseitegelegt.',
      });
    }
    this.#setAside();
    await this.reopen({ mayBeEmpty: true });
  }

  /** Reports writes by another program, and a database that has failed. Returns the way to stop. */
  watch(onChange: () => void): () => void {
    const look = (): unknown => {
      try {
        return this.#use((db) => db.pragma('data_version', { simple: true }));
      } catch {
        return this.trouble?.code;
      }
    };
    let seen = look();
    return every(WATCH_EVERY_MS, () => {
      const before = seen;
      seen = look();
      if (seen !== before) onChange();
    });
  }

  /** Backs up now and every few minutes, whenever something has changed. Returns the way to stop. */
  keepBackups(): () => void {
    void this.backUpIfChanged();
    return every(BACK_UP_EVERY_MS, () => void this.backUpIfChanged());
  }

  async backUpIfChanged(): Promise<void> {
    if (this.trouble || this.#isRestoring) return;
    try {
      const isEmpty = this.read((db) => db.prepare('SELECT 1 FROM players').get() === undefined);
      if (!isEmpty && !this.backups.covers(this.#file)) await this.backUp('automatic');
      this.#backupTrouble = null;
    } catch (error) {
      this.#backupTrouble = this.#refusalFor(error);
    }
  }

  #use<Value>(work: (db: Db) => Value): Value {
    const db = this.#state;
    if (db instanceof Refusal) throw db;
    try {
      return work(db);
    } catch (error) {
      const cause = explained(error, this.#file);
      if (cause instanceof Refusal && cause.code === 'database-damaged') {
        // Writing on would spread the damage.
        db.close();
        this.#state = cause;
      }
      this.#wasReadOnly ||= cause instanceof Refusal && cause.code === 'database-read-only';
      throw cause;
    }
  }

  #refusalFor(error: unknown): Refusal {
    const cause = explained(error, this.#file);
    if (cause instanceof Refusal) return cause;
    const detail = cause instanceof Error ? cause.message : String(cause);
    return new Refusal('database-failed', {
      en: `“${this.#file}” could not be used and has been left as it is (${detail}).`,
      de: `„${this.#file}“ ließ sich nicht verwenden und wurde nicht verändert (${detail}).`,
    });
  }

  /** Keeps a database that cannot be opened, whole, for a newer release or a repair. */
  #setAside(): void {
    // The program that holds the lock may still be writing to it.
    if (this.trouble?.code === 'database-locked') throw this.trouble;
    const aside = join(this.folder, 'set-aside', stamp(Date.now()));
    try {
      for (const file of ['', '-wal', '-shm', '-journal'].map((suffix) => this.#file + suffix).filter(existsSync)) {
        mkdirSync(aside, { recursive: true });
        renameSync(file, join(aside, basename(file)));
      }
    } catch (error) {
      throw explained(error, this.#file);
    }
  }
}
