import type { Action } from '../../../core/api/play-settings.ts';

export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;

/** A key or button going down or up, or a stick moving. */
export interface Press {
  readonly action: Action;
  /** 0 is let go, 1 is fully pressed. */
  readonly pressure: number;
  /** A stick has no tap: it moves for as long as it is tilted. */
  readonly analogue: boolean;
  /** When it happened, on the clock of `performance.now()`. */
  readonly time: number;
}

/** How far a control has moved in all, in its own unit, after being held for some seconds. */
export type Pace = (seconds: number, analogue: boolean) => number;

/** Starts at `slow` a second and gathers speed evenly until it reaches `fast` after `rampSeconds`. */
export function ramp(slow: number, fast: number, rampSeconds: number): Pace {
  return (seconds) => {
    const rising = Math.min(seconds, rampSeconds);
    return slow * rising + ((fast - slow) * rising ** 2) / (2 * rampSeconds) + fast * (seconds - rising);
  };
}

const TAP_SECONDS = 0.18;

/** A tap of up to `TAP_SECONDS` moves exactly one step; a longer hold runs on at the given pace. */
export function dial(step: number, run: Pace): Pace {
  return (seconds, analogue) => (analogue ? run(seconds, true) : step + run(Math.max(0, seconds - TAP_SECONDS), false));
}

interface Hold {
  readonly since: number;
  readonly analogue: boolean;
  pressure: number;
  isMuted?: boolean;
  /** The time up to which its movement has been handed out; null before the first step. */
  countedUntil: number | null;
}

/**
 * What one player holds down. Movement is a function of the events' own times, so it adds up to the same however
 * often it is read, and a release that arrives late takes the overshoot back.
 */
export class Holds {
  readonly #holds = new Map<Action, Hold>();

  has(action: Action): boolean {
    return this.#holds.has(action);
  }

  /** Call `take` up to the press's time first, so that earlier movement is counted at the earlier pressure. */
  apply({ action, pressure, analogue, time }: Press): void {
    const hold = this.#holds.get(action);
    if (pressure === 0) this.#holds.delete(action);
    else if (hold) hold.pressure = pressure;
    else this.#holds.set(action, { since: time, analogue, pressure, countedUntil: null });
  }

  /** The movement along a pair of opposite actions since it was last taken. */
  take(less: Action, more: Action, pace: Pace, time: number): number {
    return this.#take(more, pace, time) - this.#take(less, pace, time);
  }

  /** Those of the actions that are held now move nothing more until they are pressed afresh. */
  mute(actions: readonly Action[]): void {
    for (const [action, hold] of this.#holds) hold.isMuted ||= actions.includes(action);
  }

  clear(): void {
    this.#holds.clear();
  }

  #take(action: Action, pace: Pace, time: number): number {
    const hold = this.#holds.get(action);
    if (!hold || hold.isMuted) return 0;
    const at = (moment: number): number => pace(Math.max(0, moment - hold.since) / 1000, hold.analogue);
    const moved = at(time) - (hold.countedUntil === null ? 0 : at(hold.countedUntil));
    hold.countedUntil = time;
    return moved * hold.pressure;
  }
}
