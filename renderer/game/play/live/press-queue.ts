import type { SeatId } from '../../../../core/api/seats.ts';
import { STEP_SECONDS } from '../../../../core/game/table/dimensions.ts';
import type { Gesture } from '../../input/gestures.ts';
import type { Press } from '../../input/holds.ts';

/** Held keys act at least this often, however rare the frames are. */
const SLICE_MS = 1000 / 60;
/** After a longer hitch the match falls behind instead of leaping ahead of the players. */
const LONGEST_FRAME_MS = 500;

/** A press shows after two steps of the table, so one that comes later than this before a frame is played that early. */
const LEAD_MS = 2000 * STEP_SECONDS;

interface Playable {
  /** Lets the match and the held keys run on for `seconds`, up to `time`. */
  run(time: number, seconds: number): void;
  press(seat: SeatId, press: Press | Gesture): void;
}

/** Plays each press into the match at the moment it was made, not at the frame that happens to follow it. */
export class PressQueue {
  #waiting: { readonly seat: SeatId; readonly press: Press | Gesture }[] = [];
  #clock: number | null = null;

  add(seat: SeatId, press: Press | Gesture): void {
    this.#waiting.push({ seat, press });
  }

  /** Forgets the presses and the time that go by while the match is held. */
  reset(): void {
    this.#waiting = [];
    this.#clock = null;
  }

  catchUp(now: number, match: Playable): void {
    let clock = Math.max(this.#clock ?? now, now - LONGEST_FRAME_MS);
    const runTo = (time: number): void => {
      while (clock < time) {
        const next = Math.min(time, clock + SLICE_MS);
        match.run(next, (next - clock) / 1000);
        clock = next;
      }
    };
    for (const { seat, press } of this.#waiting.splice(0).sort((a, b) => a.press.time - b.press.time)) {
      runTo(Math.min(now - LEAD_MS, press.time));
      match.press(seat, press);
    }
    runTo(now);
    this.#clock = clock;
  }
}
