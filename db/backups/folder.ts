import { existsSync, mkdirSync, readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { BACKUP_EXTENSION, BACKUP_REASONS, type Backup, type BackupReason } from '../../core/api/safety.ts';
import { refusal } from '../../core/refusal.ts';
import { removeDatabase, stamp } from '../club-files.ts';
import type { Db } from '../connection.ts';
import { copyDatabase, type OnProgress } from './copy.ts';
import { outdated } from './rotation.ts';

const NAME = new RegExp(`^(\\d{4}-\\d\\d-\\d\\dT\\d\\d)-(\\d\\d)-(\\d\\d\\.\\d{3}Z)-(.+)\\.${BACKUP_EXTENSION}$`);
const UNFINISHED = '.unfinished';
/** No copy takes this long, so an unfinished one of that age was left by a crash. */
const ABANDONED_MS = 60 * 60_000;

/** The club's `backups` folder. A file's name says when and why it was taken. */
export class BackupFolder {
  readonly #folder: string;
  #lastTakenAt = 0;

  constructor(clubFolder: string) {
    this.#folder = join(clubFolder, 'backups');
  }

  /** Newest first. */
  list(): Backup[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder).sort().reverse() : [];
    return names.flatMap((name) => {
      const [, hour, minute, second, word] = NAME.exec(name) ?? [];
      const reason = BACKUP_REASONS.find((known) => known === word);
      const size = reason && statSync(join(this.#folder, name), { throwIfNoEntry: false })?.size;
      return reason && size ? [{ name, reason, size, takenAt: Date.parse(`${hour}:${minute}:${second}`) }] : [];
    });
  }

  fileOf(name: string): string {
    if (this.list().some((backup) => backup.name === name)) return join(this.#folder, name);
    throw refusal('unknown-backup', { name });
  }

  /** Whether the newest backup was made after the database's last write. */
  covers(database: string): boolean {
    const [newest] = this.list();
    const writtenAt = (file: string): number => {
      const stat = statSync(file, { throwIfNoEntry: false });
      return stat?.size ? stat.mtimeMs : 0;
    };
    const madeAt = newest ? writtenAt(join(this.#folder, newest.name)) : 0;
    return Math.floor(madeAt) <= Date.now() && madeAt > Math.max(writtenAt(database), writtenAt(`${database}-wal`));
  }

  /** Returns the new backup's file. */
  async take(db: Db, reason: BackupReason, onProgress?: OnProgress): Promise<string> {
    const file = this.#nextFile(reason);
    try {
      await copyDatabase(db, file + UNFINISHED, onProgress);
      // Out of WAL mode the copy is one file that opens anywhere, also on a read-only stick.
      new Database(file + UNFINISHED).exec('PRAGMA journal_mode = DELETE').close();
      return this.#finish(file);
    } finally {
      removeDatabase(file + UNFINISHED);
    }
  }

  /** For when nothing may happen in between: the app is ending, or its file is gone. */
  takeAtOnce(db: Db, reason: BackupReason): string {
    const file = this.#nextFile(reason);
    try {
      db.prepare('VACUUM INTO ?').run(file + UNFINISHED);
      return this.#finish(file);
    } finally {
      removeDatabase(file + UNFINISHED);
    }
  }

  #nextFile(reason: BackupReason): string {
    mkdirSync(this.#folder, { recursive: true });
    // After the clock was set back, a new backup must still count as the newest, or rotation would remove it.
    this.#lastTakenAt = Math.max(Date.now(), this.#lastTakenAt + 1, (this.list()[0]?.takenAt ?? 0) + 1);
    return join(this.#folder, `${stamp(this.#lastTakenAt)}-${reason}.${BACKUP_EXTENSION}`);
  }

  #finish(file: string): string {
    renameSync(file + UNFINISHED, file);
    this.#rotate();
    return file;
  }

  #rotate(): void {
    const abandoned = readdirSync(this.#folder).filter(
      (name) => name.includes(UNFINISHED) && statSync(join(this.#folder, name)).mtimeMs < Date.now() - ABANDONED_MS,
    );
    for (const name of [...abandoned, ...outdated(this.list()).map((backup) => backup.name)]) {
      removeDatabase(join(this.#folder, name));
    }
  }
}
