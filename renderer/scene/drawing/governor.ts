import { QUALITIES, type Quality } from '../../../core/api/scene-settings.ts';

const FRAMES_JUDGED = 90;
/** Under 45 frames a second. */
const SLOW_SECONDS = 1 / 45;

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** Judges whether drawing is what holds the frame rate down. A 30 Hz television is slow with nothing drawn, too. */
export class Governor {
  #busy: number[] = [];
  #idle: number[] = [];

  /** Notes how long a frame took and whether it drew anything. True when the quality should drop. */
  struggles(seconds: number, drew: boolean): boolean {
    if (!drew) {
      this.#idle = [...this.#idle.slice(-20), seconds];
      return false;
    }
    if (this.#busy.push(seconds) < FRAMES_JUDGED) return false;
    const usual = median(this.#busy);
    this.#busy = [];
    return usual > Math.max(SLOW_SECONDS, 1.4 * median(this.#idle));
  }
}

export const qualityBelow = (quality: Quality): Quality => QUALITIES[QUALITIES.indexOf(quality) - 1] ?? quality;
