import { type BigIntStats, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import type { Db } from './connection.ts';
import { isDamage } from './trouble.ts';

interface Marks {
  readonly identity: string;
  /** Unknown while the log is empty: on a FAT stick, macOS gives an empty file a placeholder for its inode. */
  readonly logIdentity: bigint | undefined;
  readonly lastWrite: string;
}

/**
 * SQLite goes on confirming writes to a file that has been deleted, emptied or overwritten under it. This notices that,
 * and keeps the whole database in the connection's page cache, from where it can then be rescued.
 */
export class FileGuard {
  readonly #db: Db;
  #marks: Marks;
  #dataVersion: unknown;

  constructor(db: Db) {
    this.#db = db;
    this.#noticeOtherWriters();
    this.#marks = this.#look();
  }

  /** Whether the files are still the ones that were opened. It is cheap and never waits. */
  isInPlace(): boolean {
    const { identity, logIdentity } = this.#look();
    if (identity !== this.#marks.identity) return false;
    if (logIdentity !== undefined && logIdentity !== (this.#marks.logIdentity ?? logIdentity)) return false;
    this.#marks = { ...this.#marks, logIdentity };
    if (this.#noticeOtherWriters()) this.noteOwnWrite();
    return true;
  }

  /** Also finds a file that was overwritten where it lies. A mere touch, as by a virus scanner, passes. */
  isIntact(): boolean {
    if (!this.isInPlace()) return false;
    return this.#look().lastWrite === this.#marks.lastWrite || this.#db.transaction(() => this.#agrees()).immediate();
  }

  noteOwnWrite(): void {
    this.#marks = { ...this.#marks, lastWrite: this.#look().lastWrite };
  }

  /** It uses `stat` and opens nothing, because closing a file would drop this process's SQLite locks on it. */
  #look(): Marks {
    const stat = (suffix: string): BigIntStats | undefined =>
      statSync(this.#db.name + suffix, { bigint: true, throwIfNoEntry: false });
    const [file, wal, shm] = [stat(''), stat('-wal'), stat('-shm')];
    return {
      identity: [file?.size ? file.ino : 'empty', wal !== undefined, shm?.ino].join(),
      logIdentity: wal?.size ? wal.ino : undefined,
      lastWrite: [file?.size, file?.ctimeNs, wal?.size, wal?.ctimeNs].join(),
    };
  }

  /** Another program's write empties the page cache, so every page is read into it again. */
  #noticeOtherWriters(): boolean {
    const before = this.#dataVersion;
    this.#dataVersion = this.#db.pragma('data_version', { simple: true });
    if (before === this.#dataVersion) return false;
    this.#db.serialize();
    return true;
  }

  /** Whether a program that opened the file now would find what this connection holds. */
  #agrees(): boolean {
    const fresh = new Database(this.#db.name, { readonly: true });
    try {
      return (
        fresh.pragma('quick_check(1)', { simple: true }) === 'ok' && fresh.serialize().equals(this.#db.serialize())
      );
    } catch (error) {
      if (isDamage(error)) return false;
      throw error;
    } finally {
      fresh.close();
    }
  }
}
