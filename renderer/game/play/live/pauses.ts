export type PauseReason = 'asked' | 'focus' | 'gamepad' | 'phone' | 'graphics' | 'resumed';

export interface PauseState {
  /** Why the pause menu is open, if it is. */
  readonly pause: PauseReason | null;
  /** A pause has been asked for, and waits for the ball to stop. */
  readonly isPauseComing: boolean;
  /** The number that is shown before play goes on. */
  readonly countdown: number | null;
}

/** The match stands, behind the menu or for the countdown, and takes no input. */
export const isHeld = ({ pause, countdown }: PauseState): boolean => pause !== null || countdown !== null;

/** What a pause has to know about the table. */
export interface PauseScene {
  /** The ball rolls, or a foot is on its way to it. */
  readonly isInPlay: boolean;
  readonly hasPeople: boolean;
  /** False at the practice table. */
  readonly hasOpponent: boolean;
}

const COUNT_FROM = 3;
const BEAT_MS = 700;

/** When a pause begins and ends (H18), so that nobody can stop a shot to look at it, or catch the other unready. */
export class Pauses {
  #reason: PauseReason | null = null;
  #isComing = false;
  #countdownMs = 0;
  #lastFrame: number | null = null;

  get state(): PauseState {
    const countdown = this.#countdownMs > 0 ? Math.ceil(this.#countdownMs / BEAT_MS) : null;
    return { pause: this.#reason, isPauseComing: this.#isComing, countdown };
  }

  /** Answers whether the pause has begun. Only one that is asked for can wait: a loss stops the match at once. */
  ask(reason: PauseReason, { isInPlay, hasPeople }: PauseScene): boolean {
    if (this.#reason) return false;
    this.#isComing = reason === 'asked' && isInPlay && hasPeople && !isHeld(this.state);
    if (this.#isComing) return false;
    this.#reason = reason;
    this.#countdownMs = 0;
    return true;
  }

  /** Nobody needs a countdown to watch two computers, or to go on practising with a ball that lies still. */
  resume({ isInPlay, hasPeople, hasOpponent }: PauseScene): void {
    if (!this.#reason) return;
    this.#reason = null;
    this.#countdownMs = hasPeople && (hasOpponent || isInPlay) ? COUNT_FROM * BEAT_MS : 0;
    this.#lastFrame = null;
  }

  /** Runs the countdown. No number is skipped, however rare the frames are. */
  count(now: number): void {
    const passed = Math.min(BEAT_MS, now - (this.#lastFrame ?? now));
    this.#countdownMs = Math.max(0, this.#countdownMs - passed);
    this.#lastFrame = now;
  }

  /** The match has ended before the pause could begin. */
  callOff(): void {
    this.#isComing = false;
  }
}
