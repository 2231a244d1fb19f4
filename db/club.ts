import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { BackupReason } from '../core/api/safety.ts';
import { causeOf, Refusal, refusal } from '../core/refusal.ts';
import { FIRST_COMPRESSED_FORMAT, imageOf, withImage } from './backups/backup-file.ts';
import { withCheckedCopy } from './backups/checked-copy.ts';
import { copyDatabase, type OnProgress } from './backups/copy.ts';
import { BackupFolder } from './backups/folder.ts';
import { isRestoring, whileRestoring } from './backups/restore-lock.ts';
import { removeDatabase, setAside, unlockSideFiles } from './club-files.ts';
import { connect, type Db, inspect } from './connection.ts';
import { FileGuard } from './file-guard.ts';
import { attachLaptop } from './laptop.ts';
import { MIGRATIONS, type Migration, migrate } from './migrations/migrate.ts';
import { endRightsExcept, eventsUnderWay } from './phones/rights.ts';
import { keepPrivate } from './private-folder.ts';
import { explained } from './trouble.ts';
import { upgrade } from './upgrade.ts';
import { keepWishes, noteWishes } from './wishes.ts';

const WATCH_EVERY_MS = 500;
const BACK_UP_EVERY_MS = 10 * 60_000;
/** A database that another program is just creating is empty for less than this. */
const CREATING_MS = 250;

function every(milliseconds: number, work: () => void): () => void {
  const timer = setInterval(work, milliseconds).unref();
  return () => clearInterval(timer);
}

function rewrite(db: Db): void {
  db.exec('VACUUM; VACUUM laptop').pragma('wal_checkpoint(TRUNCATE)');
}

/** A club's folder: the database in it, and its backups. While the database cannot be used, every call says why. */
export class Club {
  readonly folder: string;
  readonly backups: BackupFolder;
  readonly #file: string;
  /** Where a backup is checked before it is restored. */
  readonly #scratchFile: string;
  readonly #migrations: readonly Migration[];
  #state: Db | Refusal;
  #guard?: FileGuard;
  #openings = 0;
  #versionAtStart: string | null = null;
  #wasReadOnly = false;
  #backupTrouble: Refusal | null = null;

  private constructor(folder: string, migrations: readonly Migration[]) {
    this.folder = folder;
    this.backups = new BackupFolder(folder);
    this.#file = join(folder, 'club.sqlite');
    this.#scratchFile = join(folder, 'restore.unfinished');
    this.#migrations = migrations;
    this.#state = refusal('database-missing', { file: this.#file });
  }

  static async open(folder: string, migrations: readonly Migration[] = MIGRATIONS): Promise<Club> {
    const club = new Club(folder, migrations);
    await club.reopen();
    club.#versionAtStart = club.version;
    return club;
  }

  get trouble(): Refusal | null {
    return this.#state instanceof Refusal ? this.#state : null;
  }

  get backupTrouble(): Refusal | null {
    return this.#backupTrouble;
  }

  /** Differs after each write, by this program or another. Null while the database cannot be read. */
  get version(): string | null {
    try {
      const writes = 'SELECT total_changes(), data_version FROM pragma_data_version';
      return [this.#openings, this.#use((db) => db.prepare(writes).raw().get())].join();
    } catch {
      return null;
    }
  }

  /** Whether the club has been written to since this program opened it. */
  get hasChanged(): boolean {
    return this.version !== this.#versionAtStart;
  }

  read<Value>(work: (db: Db) => Value): Value {
    return this.#use((db) => db.transaction(work).deferred(db));
  }

  write<Value>(work: (db: Db) => Value): Value {
    // A connection that was opened read-only stays so, even once the file can be written again.
    if (this.#wasReadOnly) void this.reopen();
    return this.#use((db) => {
      this.#demandNoRestore();
      this.#demandFile(db, 'isIntact');
      const value = db
        .transaction(() => {
          // Again, since a restore may have begun while this waited for its turn.
          this.#demandNoRestore();
          return work(db);
        })
        .immediate();
      this.#demandFile(db, 'isInPlace');
      this.#guard?.noteOwnWrite();
      return value;
    });
  }

  close(): void {
    if (!(this.#state instanceof Refusal)) this.#state.close();
  }

  /** Closes, after a backup of whatever has been written since the last one. */
  quit(): void {
    try {
      this.#use((db) => {
        this.#demandFile(db, 'isIntact');
        if (!this.hasChanged || !this.#needsBackup()) return;
        // Closing would do this later, and make the file look newer than its backup.
        db.pragma('wal_checkpoint(PASSIVE)');
        this.backups.takeAtOnce(imageOf(db), 'automatic');
      });
    } catch {
      // A full disk must not keep the app from ending. The next start tries again, and says so if it fails.
    }
    this.close();
  }

  async reopen({ mayBeEmpty = false }: { mayBeEmpty?: boolean } = {}): Promise<void> {
    this.close();
    this.#wasReadOnly = false;
    let db: Db | undefined;
    try {
      keepPrivate(this.folder);
      if (this.#isEmptyFile()) await setTimeout(CREATING_MS);
      if (this.#isEmptyFile()) throw refusal('database-missing/empty', { file: this.#file });
      unlockSideFiles(this.#file);
      if (existsSync(this.#scratchFile) && !isRestoring(this.folder)) removeDatabase(this.#scratchFile);
      const format = existsSync(this.#file) ? inspect(this.#file, this.#migrations.length, 'quick_check') : 0;
      if (format === 0 && !mayBeEmpty && this.backups.list().length > 0)
        throw refusal('database-missing', { file: this.#file });
      db = connect(this.#file);
      const isOutdated = format > 0 && format < this.#migrations.length;
      if (isOutdated && format < FIRST_COMPRESSED_FORMAT) this.backups.takeForEarlierRelease(imageOf(db));
      else if (isOutdated) await this.backups.take(imageOf(db), 'before-migration');
      attachLaptop(db, this.folder);
      if (isOutdated) upgrade(db, this.#migrations);
      else migrate(db, this.#migrations);
      noteWishes(db);
      if (isOutdated) rewrite(db);
      // Again, for the files that SQLite has just made.
      keepPrivate(this.folder);
      this.#guard = new FileGuard(db);
      this.#openings++;
      this.#state = db;
    } catch (error) {
      db?.close();
      this.#state = this.#refusalFor(error);
    }
  }

  /** The whole database as it is now, for a backup. */
  image(): Buffer {
    return this.#use((db) => {
      this.#demandFile(db, 'isIntact');
      return imageOf(db);
    });
  }

  /** Rewrites the file and empties its log, so that no byte of what was deleted is left in either. */
  scrub(): void {
    this.#use((db) => {
      this.#demandNoRestore();
      rewrite(db);
      this.#guard = new FileGuard(db);
    });
  }

  /** Returns the new backup's file. */
  async backUp(reason: BackupReason): Promise<string> {
    try {
      return await this.backups.take(this.image(), reason);
    } catch (error) {
      throw explained(error, this.folder);
    }
  }

  async restore(backup: Uint8Array, onProgress?: OnProgress, withDamaged = false): Promise<void> {
    const replace = async (source: Db): Promise<void> => {
      attachLaptop(source, this.folder);
      source.transaction(keepWishes)(source);
      rewrite(source);
      // A backup must not revive the rights of an event that has ended. If the club cannot be read, all rights end.
      endRightsExcept(source, this.trouble ? [] : this.read(eventsUnderWay));
      if (this.trouble) this.#setAside();
      else {
        // Waits for a write that began before the restore, so that the backup holds it.
        this.#use((db) => db.exec('BEGIN IMMEDIATE; COMMIT'));
        await this.backUp('before-restore');
      }
      await copyDatabase(source, this.#file, onProgress);
    };
    try {
      await whileRestoring(this.folder, async () => {
        await withCheckedCopy(this.#scratchFile, backup, { migrations: this.#migrations, withDamaged }, replace);
        await this.reopen();
      });
    } catch (error) {
      throw explained(error, this.#file);
    }
  }

  async startAfresh(): Promise<void> {
    if (!this.trouble) throw refusal('database-sound');
    this.#setAside();
    await this.reopen({ mayBeEmpty: true });
  }

  /** Reports writes by another program, and a database that has failed. Returns the way to stop. */
  watch(onChange: () => void): () => void {
    const look = (): unknown => {
      try {
        return this.#use((db) => {
          this.#demandFile(db, 'isInPlace');
          return db.pragma('data_version', { simple: true });
        });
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
    if (this.trouble) return;
    try {
      if (this.#needsBackup()) await this.backUp('automatic');
      this.#backupTrouble = null;
    } catch (error) {
      this.#backupTrouble = this.#refusalFor(error);
    }
  }

  /** A write during a restore, by any program, would be confirmed and then lost under the restored data. */
  #demandNoRestore(): void {
    if (isRestoring(this.folder)) throw refusal('restoring');
  }

  #needsBackup(): boolean {
    const isEmpty = this.read((db) => db.prepare('SELECT 1 FROM players').get() === undefined);
    return !isEmpty && !isRestoring(this.folder) && !this.backups.covers(this.#file);
  }

  #isEmptyFile(): boolean {
    return statSync(this.#file, { throwIfNoEntry: false })?.size === 0;
  }

  /** When the file is lost, what the connection still holds becomes a backup, and the club is closed. */
  #demandFile(db: Db, check: 'isInPlace' | 'isIntact'): void {
    if (this.#guard?.[check]()) return;
    this.#state = refusal('database-lost/unrescued', { file: this.#file });
    try {
      const image = imageOf(db);
      // A page that was not in memory comes out empty.
      if (withImage(image, (held) => held.pragma('quick_check(1)', { simple: true })) !== 'ok') throw this.#state;
      this.backups.takeAtOnce(image, 'rescued');
      this.#state = refusal('database-lost', { file: this.#file });
    } catch {
      // The earlier backups remain.
    }
    try {
      // Before closing, which would write the log of the old database into whatever has taken its place.
      setAside(this.#file);
    } catch {
      // Windows moves no open file. The restore that follows sets it aside.
    }
    db.close();
    throw this.#state;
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
    return refusal('database-failed', { file: this.#file, detail: causeOf(cause) });
  }

  #setAside(): void {
    // The program that holds the lock may still be writing to it.
    if (this.trouble?.code === 'database-locked') throw this.trouble;
    try {
      setAside(this.#file);
    } catch (error) {
      throw explained(error, this.#file);
    }
  }
}
