import type { SavedMatch } from '../../../../core/api/matches.ts';

/** Saves one stoppage at a time, so they arrive in order. If the disk is slow, only the newest waits. */
export class StoppageSaver {
  readonly #send: (saved: SavedMatch) => Promise<void>;
  readonly #onTrouble: (error: unknown) => void;
  #waiting: SavedMatch | null = null;
  #sent = Promise.resolve();
  #failing = false;

  /** `onTrouble` is called for the first failure of a run, and not for the rest. */
  constructor(send: (saved: SavedMatch) => Promise<void>, onTrouble: (error: unknown) => void) {
    this.#send = send;
    this.#onTrouble = onTrouble;
  }

  save(saved: SavedMatch): void {
    this.#waiting = saved;
    this.#sent = this.#sent.then(() => this.#sendWaiting());
  }

  /** Resolves when nothing is under way, with whether the last save went through. */
  async settled(): Promise<boolean> {
    await this.#sent;
    return !this.#failing;
  }

  async #sendWaiting(): Promise<void> {
    const saved = this.#waiting;
    this.#waiting = null;
    if (!saved) return;
    try {
      await this.#send(saved);
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.#onTrouble(error);
      this.#failing = true;
    }
  }
}
