/** After a longer pause the laptop may be on another network that happens to give it the same address. */
const LONGEST_PAUSE_MS = 5 * 60_000;
const LOOKS_EVERY_MS = 1_000;
const BEATS_EVERY_MS = 30_000;

/** A time in the future means that the clock was set back, so the length of the pause is unknown. */
export const isJustNow = (time: number, now: number): boolean => time <= now && now - time < LONGEST_PAUSE_MS;

/** Tells whether the app has been running without a pause. Timers stand still while a laptop sleeps, but the clock goes on. */
export class Heartbeat {
  readonly #timer: NodeJS.Timeout;
  #lastLook = Date.now();
  #lastBeat = Date.now();

  /** After a pause it calls `onPause` once, and beats no more. */
  constructor(onBeat: () => void, onPause: () => void) {
    this.#timer = setInterval(() => {
      if (this.hasPaused) {
        this.stop();
        onPause();
        return;
      }
      this.#lastLook = Date.now();
      if (Math.abs(this.#lastLook - this.#lastBeat) < BEATS_EVERY_MS) return;
      this.#lastBeat = this.#lastLook;
      onBeat();
    }, LOOKS_EVERY_MS).unref();
  }

  /** True from the moment of waking, before any timer has run. */
  get hasPaused(): boolean {
    return Math.abs(Date.now() - this.#lastLook) >= LONGEST_PAUSE_MS;
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
