import { readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';

const bounds = z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() });

const memorySchema = z.object({
  window: z.object({ bounds, maximized: z.boolean() }).optional(),
  /** Where the last file was opened or saved. */
  fileFolder: z.string().optional(),
});
type Remembered = z.output<typeof memorySchema>;

/** Conveniences that belong to this computer and not to the club. Losing them does no harm, so nothing here fails. */
export class Memory {
  readonly #file: string;
  #remembered: Remembered = {};

  constructor(file: string) {
    this.#file = file;
    try {
      this.#remembered = memorySchema.parse(JSON.parse(readFileSync(file, 'utf8')));
    } catch {
      // The first start, or a damaged file.
    }
  }

  get remembered(): Remembered {
    return this.#remembered;
  }

  remember(change: Remembered): void {
    this.#remembered = { ...this.#remembered, ...change };
    try {
      writeFileSync(this.#file, JSON.stringify(this.#remembered));
    } catch {
      // It still holds until the app is closed.
    }
  }
}
