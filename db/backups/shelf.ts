import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { BACKUP_EXTENSION, BACKUP_REASONS, type Backup, type BackupReason } from '../../core/api/safety.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Db } from '../connection.ts';
import { copyDatabase, type Progress } from './copy.ts';
import { outdated } from './rotation.ts';

const NAME = new RegExp(`^(\\d{4}-\\d\\d-\\d\\dT\\d\\d)-(\\d\\d)-(\\d\\d\\.\\d{3}Z)-(.+)\\.${BACKUP_EXTENSION}$`);
const UNFINISHED = '.unfinished';
/** No copy takes this long, so an unfinished one of that age was left by a crash. */
const ABANDONED_MS = 60 * 60_000;

/** A moment as part of a file name: Windows allows no colon. */
export const stamp = (when: number): string => new Date(when).toISOString().replaceAll(':', '-');

/** The club's `backups` folder. A file's name says when and why it was taken. */
export class BackupShelf {
  readonly #folder: string;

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
    throw new Refusal('unknown-backup', {
      en: `There is no backup “${name}”.`,
      de: `Es gibt keine Sicherung „${name}“.`,
    });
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
  async take(db: Db, reason: BackupReason, onProgress?: Progress): Promise<string> {
    mkdirSync(this.#folder, { recursive: true });
    // After the clock was set back, a new backup must still count as the newest, or rotation would remove it.
    const takenAt = Math.max(Date.now(), (this.list()[0]?.takenAt ?? 0) + 1);
    const file = join(this.#folder, `${stamp(takenAt)}-${reason}.${BACKUP_EXTENSION}`);
    try {
      await copyDatabase(db, file + UNFINISHED, onProgress);
      // Out of WAL mode the copy is one file that opens anywhere, also on a read-only stick.
      new Database(file + UNFINISHED).exec('PRAGMA journal_mode = DELETE').close();
      renameSync(file + UNFINISHED, file);
    } finally {
      rmSync(file + UNFINISHED, { force: true });
    }
    this.#rotate();
    return file;
  }

  #rotate(): void {
    const abandoned = readdirSync(this.#folder).filter(
      (name) => name.includes(UNFINISHED) && statSync(join(this.#folder, name)).mtimeMs < Date.now() - ABANDONED_MS,
    );
    for (const name of [...abandoned, ...outdated(this.list()).map((backup) => backup.name)]) {
      rmSync(join(this.#folder, name), { force: true });
    }
  }
}
