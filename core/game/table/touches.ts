import type { Solid } from './solid.ts';
import { length, subtract } from './space.ts';
import type { BallState, Contact } from './table-types.ts';

/** A touch that resumes within this many seconds is the same touch. */
const SAME_TOUCH = 0.052;
/** A landing softer than this, in cm/s, is not worth reporting. */
const SOFTEST_LANDING = 20;

/** A solid as it was when a slice began. */
export interface Approach {
  readonly solid: Solid;
  readonly moving: boolean;
}

/** Turns the many touches of a ball's journey into one contact each. */
export class Touches {
  /** For each thing touched, the time of its last touch. */
  readonly #last = new Map<string, number>();
  #now = 0;

  pass(seconds: number): void {
    this.#now += seconds;
  }

  forget(): void {
    this.#last.clear();
    this.#now = 0;
  }

  /** The new contacts in a slice, given what touched the ball and its state before and after. */
  report(touched: readonly Approach[], before: BallState, { position: at, velocity }: BallState): Contact[] {
    if (touched.length === 0 && velocity.y - before.velocity.y <= SOFTEST_LANDING) return [];
    const blow = { type: 'contact', at, strength: length(subtract(velocity, before.velocity)) } as const;
    const contacts = touched.map(
      ({ solid: { owner }, moving }): Contact =>
        owner.side === null ? { ...blow, ...owner } : { ...blow, ...owner, moving: moving || before.resting },
    );
    if (touched.length === 0) contacts.push({ ...blow, part: 'felt', side: null });
    return contacts.filter((contact) => this.#isNew(contact));
  }

  #isNew({ part, side }: Contact): boolean {
    const key = `${part} ${side}`;
    const last = this.#last.get(key) ?? -Infinity;
    this.#last.set(key, this.#now);
    return this.#now - last > SAME_TOUCH;
  }
}
