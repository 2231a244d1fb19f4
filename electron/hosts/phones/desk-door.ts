import { randomInt } from 'node:crypto';
import type { Knock } from '../../../core/api/rights.ts';
import { MAX_NAME_LENGTH, tidyName } from '../../../core/club/people/player.ts';
import type { Attendant, Phone } from './gate.ts';

const MOST_KNOCKS = 8;

/** A desk may have no camera to scan a code, so it asks to be let in. Both screens then show the same number. */
export class DeskDoor {
  readonly #grant: (name: string) => string;
  readonly #onChange: () => void;
  readonly #knocks = new Map<string, { name: string; phone: Phone }>();
  #isOpen = false;

  /** `grant` stores a desk's right, and returns its secret. */
  constructor(grant: (name: string) => string, onChange: () => void) {
    this.#grant = grant;
    this.#onChange = onChange;
  }

  expect(isExpected: boolean): void {
    this.#isOpen = isExpected;
    if (isExpected) return;
    for (const { phone } of this.#knocks.values()) phone.close();
    this.#knocks.clear();
  }

  knocks(): Knock[] {
    return [...this.#knocks].map(([code, { name }]) => ({ code, name }));
  }

  knock(typed: string, phone: Phone): Attendant | null {
    if (!this.#isOpen || this.#knocks.size >= MOST_KNOCKS) return null;
    let code: string;
    do code = String(randomInt(1_000, 10_000));
    while (this.#knocks.has(code));
    this.#knocks.set(code, { name: tidyName(typed).slice(0, MAX_NAME_LENGTH) || code, phone });
    phone.send({ type: 'knocked', code });
    this.#onChange();
    const leave = (): void => {
      if (this.#knocks.delete(code)) this.#onChange();
    };
    return { hear: () => phone.close(), leave };
  }

  /** Returns false if that desk has stopped asking. */
  admit(code: string): boolean {
    const knock = this.#knocks.get(code);
    if (!knock) return false;
    knock.phone.send({ type: 'admitted', secret: this.#grant(knock.name) });
    this.expect(false);
    return true;
  }
}
