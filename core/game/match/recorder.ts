import { length } from '../table/space.ts';
import type { Table } from '../table/table.ts';
import type { Contact } from '../table/table-types.ts';
import { packReplay, type Replay, type ReplayFrame, type TimedContact } from './replay.ts';

/** Seconds that a replay keeps before the strike and after the goal, and the most that it keeps before the goal. */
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
  #frames: ReplayFrame[] = [];
  #contacts: TimedContact[] = [];
  #steps = 0;
  #now = 0;
  #strikeAt = 0;
  #stopAt = 0;
  #swinging = false;
  #scored: Scored | null = null;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Marks a stop. Nothing earlier goes into a replay. */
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

  /** Returns the replay so far, in case the match is broken off before `record` returns the whole one. */
  goal({ side, end }: Pick<Replay, 'side' | 'end'>): Replay {
    this.#scored = { side, end, strikeAt: this.#strikeAt, goalAt: this.#now };
    this.#frames.push({ time: this.#now, poses: this.#table.poses() });
    return this.#pack(this.#scored);
  }

  /** Call once after each step. Gives the replay when a goal's last frame is in. */
  record(seconds: number): Replay | null {
    const { ball } = this.#table;
    const busy = this.#swinging || (!ball.resting && length(ball.velocity) > FAST);
    if (busy || this.#steps % QUIET_STEPS === 0) this.#frames.push({ time: this.#now, poses: this.#table.poses() });
    if (this.#frames.length > MOST_FRAMES) this.#frames = this.#since(this.#now - KEPT.longest - KEPT.after);
    this.#steps++;
    this.#now += seconds;
    const scored = this.#scored;
    if (!scored || this.#now < scored.goalAt + KEPT.after) return null;
    this.#scored = null;
    return this.#pack(scored);
  }

  #pack(scored: Scored): Replay {
    const start = Math.max(this.#stopAt, scored.strikeAt - KEPT.before, scored.goalAt - KEPT.longest);
    return packReplay(scored, this.#since(start), this.#contacts);
  }

  #since(start: number): ReplayFrame[] {
    return this.#frames.filter(({ time }) => time >= start);
  }
}
