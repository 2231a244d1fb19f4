import { STEP_SECONDS } from '../table/dimensions.ts';
import { length } from '../table/space.ts';
import type { Contact, Table } from '../table/table-types.ts';
import { type Frame, packReplay, type Replay, type TimedContact } from './replay.ts';

/** Seconds kept before the strike and after the goal, and at most before the goal. */
const KEPT = { before: 0.4, after: 0.6, longest: 3 } as const;

/** A quiet table is recorded at every fourth step, a swing or a fast ball at every one. */
const QUIET_STEPS = 4;
const FAST = 100;
/** Old frames are thrown away in batches. */
const MOST_FRAMES = 1500;

type Scored = Pick<Replay, 'side' | 'end' | 'strikeAt' | 'goalAt'>;

/** Always remembers the last few seconds, and makes a replay of them when they end in a goal. */
export class Recorder {
  readonly #table: Table;
  #frames: Frame[] = [];
  #contacts: TimedContact[] = [];
  #steps = 0;
  #strikeAt = 0;
  #stopAt = 0;
  #swinging = false;
  #scored: Scored | null = null;

  constructor(table: Table) {
    this.#table = table;
  }

  get #now(): number {
    return this.#steps * STEP_SECONDS;
  }

  /** Nothing from before this stop belongs in a replay. */
  stop(): void {
    this.#stopAt = this.#now;
    this.#contacts = [];
    this.#swinging = false;
  }

  swing(): void {
    this.#swinging = true;
  }

  contact(event: Contact): void {
    if (!this.#contacts.some(({ event: earlier }) => earlier.side)) this.#strikeAt = this.#now;
    if (event.side) this.#swinging = false;
    if (this.#contacts.length < MOST_FRAMES) this.#contacts.push({ time: this.#now, event });
  }

  goal({ side, end }: Pick<Replay, 'side' | 'end'>): void {
    this.#scored = { side, end, strikeAt: this.#strikeAt, goalAt: this.#now };
  }

  /** Call once after each step. Gives the replay when a goal's last frame is in. */
  record(): Replay | null {
    const { ball } = this.#table;
    const busy = this.#swinging || (!ball.resting && length(ball.velocity) > FAST);
    if (busy || this.#steps % QUIET_STEPS === 0) this.#frames.push({ time: this.#now, poses: this.#table.poses() });
    if (this.#frames.length > MOST_FRAMES) this.#frames = this.#since(this.#now - KEPT.longest - KEPT.after);
    this.#steps++;
    const scored = this.#scored;
    if (!scored || this.#now < scored.goalAt + KEPT.after) return null;
    this.#scored = null;
    const start = Math.max(this.#stopAt, scored.strikeAt - KEPT.before, scored.goalAt - KEPT.longest);
    return packReplay(scored, this.#since(start), this.#contacts);
  }

  #since(start: number): Frame[] {
    return this.#frames.filter(({ time }) => time >= start);
  }
}
