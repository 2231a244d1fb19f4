import type { Solid } from './solid.ts';
import { length, subtract } from './space.ts';
import type { BallState, Contact } from './table-types.ts';

/** A touch that resumes within this many steps is the same touch. */
const SAME_TOUCH = 12;
/** A landing softer than this, in cm/s, is not worth reporting. */
const SOFTEST_LANDING = 20;

/** A solid as it was when a slice began. */
export interface Approach {
  readonly solid: Solid;
  readonly striking: boolean;
  readonly moving: boolean;
}

/** Turns the many touches of a ball's journey into one contact each. */
export class Touches {
  /** For each thing touched, the step of its last touch. */
  readonly #last = new Map<string, number>();
  #steps = 0;

  nextStep(): void {
    this.#steps++;
  }

  forget(): void {
    this.#last.clear();
  }

  /** The contacts that are news, given what touched the ball in a slice and what became of it. */
  report(touched: readonly Approach[], before: BallState, { position: at, velocity }: BallState): Contact[] {
    if (touched.length === 0 && velocity.y - before.velocity.y <= SOFTEST_LANDING) return [];
    const blow = { type: 'contact', at, strength: length(subtract(velocity, before.velocity)) } as const;
    // The blow comes before whatever it drives the ball into, though both fall in one slice.
    const inOrder = touched.toSorted((a, b) => Number(b.striking) - Number(a.striking));
    const contacts = inOrder.map(({ solid: { owner }, striking, moving }): Contact => {
      if (owner.side === null) return { ...blow, ...owner };
      const part = striking && owner.part === 'figure' ? 'foot' : owner.part;
      return { ...blow, side: owner.side, part, moving: moving || before.resting };
    });
    if (touched.length === 0) contacts.push({ ...blow, part: 'felt', side: null });
    return contacts.filter((contact) => this.#isNew(contact));
  }

  #isNew({ part, side }: Contact): boolean {
    const key = `${part} ${side}`;
    const last = this.#last.get(key) ?? -Infinity;
    this.#last.set(key, this.#steps);
    return this.#steps - last > SAME_TOUCH;
  }
}
