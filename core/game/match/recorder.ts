import { length } from '../table/space.ts';
import type { Table } from '../table/table.ts';
import type { Contact } from '../table/table-types.ts';
import { packReplay, type Replay, type ReplayFrame, type TimedContact } from './replay.ts';

/** Seconds that a replay keeps before the strike and after the ball arrives, and the most that it keeps before that. */
const KEPT = { before: 0.4, after: 0.6, longest: 3 } as const;

/** A quiet table is recorded at every fourth step, a swing or a fast ball at every one. */
const QUIET_STEPS = 4;
const FAST = 100;
/** Old frames are thrown away in batches. */
const MOST_FRAMES = 1500;

type Marks = Pick<Replay, 'side' | 'end' | 'strikeAt' | 'goalAt'>;
export type RecordedAttack = Pick<Replay, 'side' | 'end'>;

/** The seconds between a replay's frames at this time. They are closest round the strike and before the ball arrives. */
function spacingAt(time: number, { strikeAt, goalAt }: Marks): number {
  if (time < strikeAt - 0.08) return 1 / 20;
  if (time > goalAt) return 1 / 40;
  return time < strikeAt + 0.05 || time > goalAt - 0.08 ? 1 / 120 : 1 / 48;
}

/** Leaves out frames that nobody would miss. Those beside a contact stay, or the ball would cut the corner. */
function thinned(frames: readonly ReplayFrame[], contacts: readonly TimedContact[], marks: Marks): ReplayFrame[] {
  let last = -Infinity;
  return frames.filter(({ time }, index) => {
    const [from, to] = [frames[index - 1]?.time ?? time, frames[index + 1]?.time ?? Infinity];
    const isBesideContact = contacts.some((contact) => from < contact.time && contact.time <= to);
    if (!isBesideContact && to < Infinity && time - last < 0.99 * spacingAt(time, marks)) return false;
    last = time;
    return true;
  });
}

/** Always remembers the last few seconds, and makes a replay of them when asked. */
export class Recorder {
  readonly #table: Table;
  #frames: ReplayFrame[] = [];
  #contacts: TimedContact[] = [];
  #steps = 0;
  #now = 0;
  #strikeAt = 0;
  #stopAt = 0;
  #swinging = false;
  #marks: Marks | null = null;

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

  /** Marks a kick that ends now. Returns the replay so far, in case the match is broken off before `finish`. */
  mark(attack: RecordedAttack, goalAt = this.#now): Replay {
    this.#marks = { ...attack, strikeAt: this.#strikeAt, goalAt };
    this.#frames.push({ time: this.#now, poses: this.#table.poses() });
    return this.#pack(this.#marks);
  }

  /** Marks a shot at the time when it met the keeper or the woodwork. Null if it did not, or too long ago. */
  markNearThing(attack: RecordedAttack): Replay | null {
    const met = this.#contacts.find(
      ({ event: { part, side } }) => part === 'post' || part === 'bar' || (part === 'keeper' && side !== attack.side),
    );
    return met && this.#now - met.time < KEPT.longest ? this.mark(attack, met.time) : null;
  }

  /** Clears the mark, and gives its replay if that is wanted. */
  finish(isWanted: boolean): Replay | null {
    const marks = this.#marks;
    this.#marks = null;
    return marks && isWanted ? this.#pack(marks) : null;
  }

  /** The marked replay's last frame is in. */
  get isComplete(): boolean {
    return this.#marks !== null && this.#now >= this.#marks.goalAt + KEPT.after;
  }

  /** Call once after each step. */
  record(seconds: number): void {
    const { ball } = this.#table;
    const busy = this.#swinging || (!ball.resting && length(ball.velocity) > FAST);
    if (busy || this.#steps % QUIET_STEPS === 0) this.#frames.push({ time: this.#now, poses: this.#table.poses() });
    if (this.#frames.length > MOST_FRAMES) this.#frames = this.#since(this.#now - 2 * KEPT.longest);
    this.#steps++;
    this.#now += seconds;
  }

  #pack(marks: Marks): Replay {
    const start = Math.max(this.#stopAt, marks.strikeAt - KEPT.before, marks.goalAt - KEPT.longest);
    const isKept = ({ time }: { readonly time: number }): boolean => time <= marks.goalAt + KEPT.after;
    const contacts = this.#contacts.filter(isKept);
    return packReplay(marks, thinned(this.#since(start).filter(isKept), contacts, marks), contacts);
  }

  #since(start: number): ReplayFrame[] {
    return this.#frames.filter(({ time }) => time >= start);
  }
}
