import { existsSync, mkdirSync, readdirSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import stubborn from 'stubborn-fs';
import { BACKUP_EXTENSION, BACKUP_REASONS, type Backup, type BackupReason } from '../../core/api/safety.ts';
import { refusal } from '../../core/refusal.ts';
import { SCANNER_WAIT, stamp } from '../club-files.ts';
import { PRIVATE_FILE, PRIVATE_FOLDER } from '../private-folder.ts';
import { compressed, compressedAtOnce, withoutSecrets } from './backup-file.ts';
import { outdated } from './rotation.ts';

const NAME = new RegExp(
  `^(\\d{4}-\\d\\d-\\d\\dT\\d\\d)-(\\d\\d)-(\\d\\d\\.\\d{3}Z)-(.+?)(?:-(\\d+))?\\.${BACKUP_EXTENSION}$`,
);
const UNFINISHED = '.unfinished';
/** No copy takes this long, so an unfinished one of that age was left by a crash. */
const ABANDONED_MS = 60 * 60_000;
const DURABLY = { flush: true, mode: PRIVATE_FILE };

/** Backups of formats 1 and 2 have no number, and come before all that have one. */
const numberIn = (name = ''): number => Number(NAME.exec(name)?.[5] ?? 0);

/** What cannot be removed now, say because a virus scanner holds it, goes with the next backup. */
function discard(file: string): void {
  try {
    unlinkSync(file);
  } catch {}
}

/**
 * The club's `backups` folder. A file's name says when and why it was taken, and ends with a running number. That
 * number gives their order, since the clock may have been wrong.
 */
export class BackupFolder {
  readonly #folder: string;
  #lastNumber = 0;

  constructor(clubFolder: string) {
    this.#folder = join(clubFolder, 'backups');
  }

  /** Newest first. */
  list(): Backup[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder).sort().reverse() : [];
    return names
      .sort((a, b) => numberIn(b) - numberIn(a))
      .flatMap((name) => {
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
  async take(image: Buffer, reason: BackupReason): Promise<string> {
    const file = this.#fileFor(this.#numbered(reason));
    const draft = file + UNFINISHED;
    try {
      // The file is dated to the moment of the image, so that `covers` notices a write during the compression.
      writeFileSync(draft, '', DURABLY);
      const begunAt = new Date(Math.floor(statSync(draft).mtimeMs));
      await writeFile(draft, await compressed(image), DURABLY);
      await utimes(draft, begunAt, begunAt);
      await stubborn.retry.rename(SCANNER_WAIT)(draft, file);
    } finally {
      discard(draft);
    }
    this.#rotate(image.length);
    return file;
  }

  /** Takes a backup without yielding, for when the app is ending or the club's file is gone. */
  takeAtOnce(image: Buffer, reason: BackupReason): void {
    this.#writeAtOnce(this.#numbered(reason), compressedAtOnce(image));
    this.#rotate(image.length);
  }

  /** Takes a backup that a release of format 1 or 2 can restore: without a running number, and not compressed. */
  takeForEarlierRelease(image: Buffer): void {
    this.#writeAtOnce('before-migration', withoutSecrets(image));
  }

  #numbered(reason: BackupReason): string {
    this.#lastNumber = Math.max(this.#lastNumber, numberIn(this.list()[0]?.name)) + 1;
    return `${reason}-${this.#lastNumber}`;
  }

  #fileFor(ending: string): string {
    mkdirSync(this.#folder, { recursive: true, mode: PRIVATE_FOLDER });
    return join(this.#folder, `${stamp(Date.now())}-${ending}.${BACKUP_EXTENSION}`);
  }

  #writeAtOnce(ending: string, bytes: Buffer): void {
    const file = this.#fileFor(ending);
    try {
      writeFileSync(file + UNFINISHED, bytes, DURABLY);
      stubborn.retry.renameSync(SCANNER_WAIT)(file + UNFINISHED, file);
    } finally {
      discard(file + UNFINISHED);
    }
  }

  #rotate(clubSize: number): void {
    const isAbandoned = (name: string): boolean => {
      const draft = name.includes(UNFINISHED) && statSync(join(this.#folder, name), { throwIfNoEntry: false });
      return draft ? Math.abs(Date.now() - draft.mtimeMs) > ABANDONED_MS : false;
    };
    const surplus = outdated(this.list(), clubSize).map(({ name }) => name);
    for (const name of [...readdirSync(this.#folder).filter(isAbandoned), ...surplus])
      discard(join(this.#folder, name));
  }
}
