import type { PhoneSeat, SeatRight } from '../../../core/api/controllers.ts';
import type { HostEvent } from '../../../core/api/events.ts';
import type { PhoneMessage } from '../../../core/api/phone-messages.ts';
import { refusal } from '../../../core/refusal.ts';
import { newSecret } from '../../../db/phones/rights.ts';
import type { Attendant, Phone } from './gate.ts';

/** A match counts as gone when its window is silent for this long. A hidden tab's timers may run only once a minute. */
const LAPSE_MS = 120_000;

interface Right {
  key: string;
  shown: PhoneSeat;
  /** The whole room can see the code on the big screen, so it works only once. */
  code: string;
  /** Given to the phone that used the code, which shows it when it reconnects. */
  secret: string | null;
  phone: Phone | null;
}

/** The phones that play matches on screen. Their rights end when the players leave the match, so they are never stored. */
export class Controllers {
  readonly #emit: (event: HostEvent) => void;
  readonly #onNoneLeft: () => void;
  readonly #rights = new Set<Right>();
  readonly #lapses = new Map<string, NodeJS.Timeout>();

  constructor(emit: (event: HostEvent) => void, onNoneLeft: () => void) {
    this.#emit = emit;
    this.#onNoneLeft = onNoneLeft;
  }

  get isWanted(): boolean {
    return this.#rights.size > 0;
  }

  get isInUse(): boolean {
    return [...this.#rights].some(({ secret }) => secret !== null);
  }

  /** `url` is the listener's address, or null while it is off. */
  list(url: string | null): SeatRight[] {
    return [...this.#rights].map(({ key, shown: { seat, name }, code, phone }) => ({
      key,
      seat,
      name,
      isConnected: phone !== null,
      link: url && `${url}controller/#${code}`,
    }));
  }

  hold(key: string, seats: readonly PhoneSeat[]): void {
    const before = JSON.stringify(this.list(null));
    for (const right of this.#rights) {
      if (right.key !== key || seats.some(({ seat }) => seat === right.shown.seat)) continue;
      this.#shutOut(right, 'no-right/played');
      this.#rights.delete(right);
    }
    for (const shown of seats) {
      const right = this.#find(key, shown.seat) ?? { key, shown, code: newSecret(), secret: null, phone: null };
      this.#rights.add(right);
      right.shown = shown;
      right.phone?.send({ type: 'seat', seat: shown });
    }
    clearTimeout(this.#lapses.get(key));
    if (seats.length > 0) this.#lapses.set(key, setTimeout(() => this.hold(key, []), LAPSE_MS).unref());
    else this.#lapses.delete(key);
    if (JSON.stringify(this.list(null)) !== before) this.#emit({ type: 'controllers' });
    if (!this.isWanted) this.#onNoneLeft();
  }

  pass(from: string, to: string): void {
    const rights = [...this.#rights].filter(({ key }) => key === from);
    if (rights.length === 0) return;
    for (const right of rights) right.key = to;
    this.hold(
      to,
      rights.map(({ shown }) => shown),
    );
    this.#emit({ type: 'controllers' });
  }

  revoke(key: string, seat: string): void {
    const right = this.#find(key, seat);
    if (!right) return;
    this.#shutOut(right, 'no-right');
    right.code = newSecret();
    right.secret = null;
    this.#emit({ type: 'controllers' });
  }

  admit(first: PhoneMessage, phone: Phone): Attendant | null {
    if (first.type !== 'hello') return null;
    const right = [...this.#rights].find(({ code, secret }) => first.secret === code || first.secret === secret);
    if (!right) return null;
    // A phone may reconnect before the host has noticed that its old connection is dead.
    this.#shutOut(right, 'no-right/replaced');
    if (first.secret === right.code) {
      right.secret = newSecret();
      phone.send({ type: 'admitted', secret: right.secret });
    }
    right.code = newSecret();
    right.phone = phone;
    phone.send({ type: 'seat', seat: right.shown });
    this.#emit({ type: 'controllers' });
    return { hear: (message) => this.#hear(right, phone, message), leave: () => this.#leave(right, phone) };
  }

  close(): void {
    for (const lapse of this.#lapses.values()) clearTimeout(lapse);
  }

  #find(key: string, seat: string): Right | undefined {
    return [...this.#rights].find((right) => right.key === key && right.shown.seat === seat);
  }

  #hear({ key, shown: { seat }, phone: holder }: Right, phone: Phone, message: PhoneMessage): void {
    if (phone === holder && message.type === 'touch') this.#emit({ type: 'touch', key, seat, touch: message.touch });
    else phone.send({ type: 'refused', refusal: refusal('no-right/action').toData() });
  }

  #leave(right: Right, phone: Phone): void {
    if (right.phone !== phone) return;
    right.phone = null;
    this.#emit({ type: 'controllers' });
  }

  #shutOut(right: Right, why: 'no-right' | 'no-right/played' | 'no-right/replaced'): void {
    right.phone?.close(why);
    right.phone = null;
  }
}
