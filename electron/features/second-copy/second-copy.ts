import { realpath } from 'node:fs/promises';
import { isAbsolute, sep } from 'node:path';
import type { SecondCopyStatus } from '../../../core/api/safety.ts';
import { type Refusal, refusal } from '../../../core/refusal.ts';
import type { Club } from '../../../db/club.ts';
import { type CopiedClub, CopyFile } from './copy-file.ts';
import { isFolder } from './likely-folders.ts';
import { type CopyPlace, readPlace, savePlace } from './place.ts';

/** The pause between two checks of the copy. */
const PAUSE_MS = 10_000;
/** How long the end of the program waits for the last copy. */
const LAST_WAIT_MS = 30_000;

async function isOutside(folder: string, clubFolder: string): Promise<boolean> {
  if (!isAbsolute(folder) || !(await isFolder(folder))) return false;
  return !`${await realpath(folder)}${sep}`.startsWith(`${await realpath(clubFolder)}${sep}`);
}

/** Keeps a backup of the club in a second place, such as a stick, at most a minute behind. */
export class SecondCopy {
  readonly #club: Club;
  readonly #onChange: () => void;
  #place: CopyPlace;
  #copy: CopyFile | null;
  #timer?: NodeJS.Timeout;
  #isKeptUp = false;

  constructor(club: Club, onChange: () => void) {
    this.#club = club;
    this.#onChange = onChange;
    this.#place = readPlace(club.folder);
    this.#copy = this.#copyAt(this.#place);
  }

  get status(): SecondCopyStatus {
    const { folder, isDeclined } = this.#place;
    const { file = null, writtenAt = null } = this.#copy?.found ?? {};
    return { folder, isDeclined, file, writtenAt, trouble: this.#copy?.trouble?.toData() ?? null };
  }

  /** Makes the first copy there before it remembers the folder. Null ends the copying, and leaves the last copy where it is. */
  async choose(folder: string | null): Promise<void> {
    if (folder !== null && !(await isOutside(folder, this.#club.folder))) throw refusal('copy-folder');
    const place = { ...this.#place, folder, isDeclined: folder === null };
    const copy = this.#copyAt(place);
    await copy?.begin(this.#club);
    await this.#changeTo(place, copy);
  }

  /** The last copy of a club that cannot be opened may be the best that is left of it, so what replaces the club goes into a new file. */
  async leaveLastCopy(): Promise<void> {
    const place = { ...this.#place, number: this.#place.number + 1 };
    if (this.#copy) await this.#changeTo(place, this.#copyAt(place));
  }

  keepUp(): void {
    this.#isKeptUp = true;
    clearTimeout(this.#timer);
    const copy = this.#copy;
    void copy?.catchUp(this.#club).then(() => {
      if (this.#isKeptUp && copy === this.#copy) this.#timer = setTimeout(() => this.keepUp(), PAUSE_MS).unref();
    });
  }

  /** Writes the last copy, and resolves to the reason if that fails. It reads the club at once, so the club can be closed. */
  async finish(): Promise<Refusal | null> {
    this.#isKeptUp = false;
    clearTimeout(this.#timer);
    const [copy, { folder }] = [this.#copy, this.#place];
    const last = copy && !copy.holds(this.#club) && this.#lastState();
    if (!last || !folder) return null;
    const late = Promise.withResolvers<Refusal>();
    const timer = setTimeout(() => late.resolve(refusal('copy-slow', { folder })), LAST_WAIT_MS);
    return Promise.race([copy.catchUp(last).then(() => copy.trouble), late.promise]).finally(() => clearTimeout(timer));
  }

  #lastState(): CopiedClub | null {
    try {
      const [version, image] = [this.#club.version, this.#club.image()];
      return { version, image: () => image };
    } catch {
      // A club that cannot be read keeps the copy that it has.
      return null;
    }
  }

  #copyAt(place: CopyPlace): CopyFile | null {
    return place.folder === null ? null : new CopyFile(place.folder, place, this.#onChange);
  }

  async #changeTo(place: CopyPlace, copy: CopyFile | null): Promise<void> {
    await savePlace(this.#club.folder, place);
    this.#place = place;
    this.#copy = copy;
    if (this.#isKeptUp) this.keepUp();
    this.#onChange();
  }
}
