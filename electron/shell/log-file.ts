import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

const LARGEST_BYTES = 1024 * 1024;

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Faults, for whoever maintains the app. One full file is kept beside the current one. */
export class LogFile {
  readonly file: string;

  constructor(file: string) {
    this.file = file;
  }

  /** Written at once, so that a crash right after loses nothing. */
  write(what: unknown): void {
    const text = (what instanceof Error && what.stack) || String(what);
    try {
      mkdirSync(dirname(this.file), { recursive: true });
      const size = statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
      if (size > LARGEST_BYTES) renameSync(this.file, `${this.file}.old`);
      appendFileSync(this.file, `${new Date().toISOString()} ${text}\n`);
    } catch {
      // A full disk must not turn one fault into two.
      console.error(text);
    }
  }
}
