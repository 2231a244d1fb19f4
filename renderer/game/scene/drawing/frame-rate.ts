import { QUALITIES, type Quality } from '../../../../core/api/scene-settings.ts';

const FRAMES_JUDGED = 90;
const FRAMES_SKIPPED = 7;
/** Under 45 frames a second. */
const SLOW_SECONDS = 1 / 45;

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/**
 * Judges whether drawing is what holds the frame rate down. A 30 Hz television is slow with nothing drawn, too, so the
 * first time that frames are slow, a few are left undrawn to learn the display's own rate.
 */
export class FrameRateWatch {
  #drawn: number[] = [];
  #undrawn: number[] | null = null;

  /** Takes the length of the frame before, and says what to do with this one. */
  judge(seconds: number): 'draw' | 'skip' | 'too-slow' {
    if (this.#undrawn && this.#undrawn.length < FRAMES_SKIPPED) {
      this.#undrawn.push(seconds);
      return 'skip';
    }
    if (this.#drawn.length < FRAMES_JUDGED) this.#drawn.push(seconds);
    if (this.#drawn.length < FRAMES_JUDGED) return 'draw';
    if (!this.#undrawn && median(this.#drawn) > SLOW_SECONDS) {
      this.#undrawn = [];
      return 'skip';
    }
    const limit = Math.max(SLOW_SECONDS, 1.4 * median(this.#undrawn ?? []));
    return median(this.#drawn.splice(0)) > limit ? 'too-slow' : 'draw';
  }
}

export const qualityBelow = (quality: Quality): Quality => QUALITIES[QUALITIES.indexOf(quality) - 1] ?? quality;
