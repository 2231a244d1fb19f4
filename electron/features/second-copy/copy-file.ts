import { open, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal, refusal } from '../../../core/refusal.ts';
import { compressed } from '../../../db/backups/backup-file.ts';
import type { Club } from '../../../db/club.ts';
import { PRIVATE_FILE } from '../../../db/private-folder.ts';
import { causeInWords, writeWhole } from '../../../files/write-whole.ts';
import { type CopyPlace, copyName, isOwnCopy } from './place.ts';

/** A copy that may be further behind than this counts as stopped. */
const MOST_BEHIND_MS = 60_000;

export interface FoundCopy {
  readonly file: string;
  readonly size: number;
  readonly writtenAt: number;
}

/** What a copy is made from: the open club, or what it held when it was closed. */
export type CopiedClub = Pick<Club, 'version' | 'image'>;

/** Without this, a stick that is pulled may still list the earlier file. Windows cannot do it, and need not. */
async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => null);
  await handle?.sync().catch(() => {});
  await handle?.close();
}

/** The club's copy in one folder. That folder is only ever reached in the background, so no save waits for it. */
export class CopyFile {
  readonly #folder: string;
  readonly #place: CopyPlace;
  readonly #onChange: () => void;
  #found?: FoundCopy;
  #written?: { readonly version: string; readonly size: number };
  #trouble: Refusal | null = null;
  /** When the copy was last up to date, on the monotonic clock. */
  #wholeAt = performance.now();
  #turn: Promise<void> = Promise.resolve();

  constructor(folder: string, place: CopyPlace, onChange: () => void) {
    this.#folder = folder;
    this.#place = place;
    this.#onChange = onChange;
  }

  /** The latest copy that this laptop has made there. */
  get found(): FoundCopy | undefined {
    return this.#found;
  }

  get trouble(): Refusal | null {
    return this.#trouble;
  }

  holds({ version }: CopiedClub): boolean {
    return version === this.#written?.version;
  }

  /** The first copy, which is refused with its cause if it cannot be made. */
  async begin(source: CopiedClub): Promise<void> {
    await this.#write(source);
    await this.#look();
  }

  /** Writes the copy if it is behind. What goes wrong becomes its `trouble`. */
  catchUp(source: CopiedClub): Promise<void> {
    this.#turn = this.#turn.then(async () => {
      const slow = (): void => this.#report(this.#trouble ?? refusal('copy-slow', { folder: this.#folder }));
      // After a long gap, as when the laptop has slept, the copy still gets a while before it is called slow.
      const behind = Math.min(performance.now() - this.#wholeAt, MOST_BEHIND_MS / 2);
      const watch = setTimeout(slow, MOST_BEHIND_MS - behind).unref();
      const trouble = await this.#update(source).then(
        () => null,
        (error: unknown) =>
          error instanceof Refusal ? error : refusal('cannot-save', { path: this.#folder, cause: causeInWords(error) }),
      );
      clearTimeout(watch);
      this.#report(trouble);
    });
    return this.#turn;
  }

  async #update(source: CopiedClub): Promise<void> {
    await this.#look();
    // A folder without our copy is not the place that was chosen. It may be the empty mount point of a pulled stick.
    if (!this.#found) throw refusal('copy-gone', { folder: this.#folder });
    // The size gives away a copy that the command line has replaced, or that a pulled stick has cut short.
    if (source.version === null || (this.holds(source) && this.#found.size === this.#written?.size)) {
      this.#wholeAt = performance.now();
      return;
    }
    await this.#write(source);
    await this.#look();
  }

  async #write(source: CopiedClub): Promise<void> {
    const [version, image, takenAt] = [source.version ?? '', source.image(), performance.now()];
    const bytes = await compressed(image);
    await writeWhole(join(this.#folder, copyName(this.#place)), bytes, PRIVATE_FILE);
    await flushFolder(this.#folder);
    this.#written = { version, size: bytes.length };
    this.#wholeAt = takenAt;
  }

  async #look(): Promise<void> {
    const own = (await readdir(this.#folder).catch(() => [])).filter((name) => isOwnCopy(this.#place, name));
    const [name] = own.sort((a, b) => b.length - a.length || b.localeCompare(a));
    const file = join(this.#folder, name ?? '');
    const found = name ? await stat(file).catch(() => null) : null;
    this.#found = found ? { file, size: found.size, writtenAt: found.mtimeMs } : undefined;
  }

  #report(trouble: Refusal | null): void {
    const isNew = trouble?.message !== this.#trouble?.message;
    this.#trouble = trouble;
    if (isNew) this.#onChange();
  }
}
