import { FINE } from './movement.ts';
import { chargeAfter, powerAt } from './power.ts';
import { isAtStop, type PlayerSeat } from './seat.ts';

type State =
  /** `seconds` counts slowly in fine mode. */
  | { readonly name: 'charging'; readonly seconds: number; readonly until: number }
  /** Set by hand on the screen's gauge. */
  | { readonly name: 'drawn'; readonly share: number }
  /** Let go during the defender's time: it fires when that ends. */
  | { readonly name: 'armed'; readonly share: number }
  | { readonly name: 'idle' };

const IDLE: State = { name: 'idle' };

/** The red button. Places on its gauge are shares from 0 to 1, which `powerAt` turns into power. */
export class KickButton {
  /** The gauge's position at the last kick, which stays marked so that the player can correct it. */
  lastShare: number | null = null;
  /** How often the button was only tapped when it could have kicked. */
  taps = 0;
  readonly #seat: PlayerSeat;
  #state = IDLE;

  constructor(seat: PlayerSeat) {
    this.#seat = seat;
  }

  get share(): number | null {
    const state = this.#state;
    if (state.name === 'idle') return null;
    const share = state.name === 'charging' ? chargeAfter(state.seconds) : state.share;
    return share < 0 ? null : Math.min(1, share);
  }

  get isArmed(): boolean {
    return this.#state.name === 'armed';
  }

  pull(time: number): void {
    if (this.#canKick()) this.#state = { name: 'charging', seconds: 0, until: time };
    else this.#signalReady();
  }

  /** Sets the gauge by pointer or phone. Below 0 the button is back at rest, and letting go does not kick. */
  draw(share: number): void {
    if (this.#canKick()) this.#state = { name: 'drawn', share };
  }

  advance(time: number, fine: boolean): void {
    const state = this.#state;
    if (state.name === 'idle') return;
    if (!this.#canKick()) this.#state = IDLE;
    else if (state.name === 'armed') this.#fire(state.share);
    else if (state.name === 'charging') {
      const seconds = state.seconds + ((time - state.until) / 1000) * (fine && this.share !== null ? FINE : 1);
      this.#state = { name: 'charging', seconds, until: time };
    }
  }

  release(): void {
    const { share } = this;
    if (this.isArmed || !this.cancel()) return;
    if (share !== null) this.#fire(share);
    else if (this.#seat.own.role === 'attack') this.taps++;
    else this.#signalReady();
  }

  /** Calls off the kick, and answers whether there was one. */
  cancel(): boolean {
    const wasLive = this.#state.name !== 'idle';
    this.#state = IDLE;
    return wasLive;
  }

  #canKick(): boolean {
    const { view, own } = this.#seat;
    return own.role === 'attack' ? isAtStop(view) : own.may.keeperPlay;
  }

  #fire(share: number): void {
    const { view, own } = this.#seat;
    const early = own.role === 'attack' && view.phase === 'wait' && view.turn?.side === this.#seat.side;
    this.#state = early ? { name: 'armed', share } : IDLE;
    if (early) return;
    const power = powerAt(share);
    this.lastShare = share;
    this.#seat.send(own.role === 'attack' ? { type: 'kick', power } : { type: 'keeper-play', play: 'kick', power });
  }

  #signalReady(): void {
    const { own } = this.#seat;
    if (own.role === 'defend' && own.wall.held) this.#seat.send({ type: 'let-go' });
    if (own.may.ready) this.#seat.send({ type: 'ready' });
  }
}
