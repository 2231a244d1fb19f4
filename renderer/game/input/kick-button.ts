import { LoftHelp } from './loft-help.ts';
import { FINE } from './movement.ts';
import { chargeAfter, leftAfter, powerAt } from './power.ts';
import { isAtStop, type PlayerSeat } from './seat.ts';

type State =
  /** `seconds` counts slowly in fine mode. `gauge` turns them into a share. */
  | { readonly name: 'charging'; readonly seconds: number; readonly until: number; gauge(seconds: number): number }
  /** Set by a pull or a trigger. */
  | { readonly name: 'drawn'; readonly share: number }
  /** Let go during the defender's time: it fires when that ends. */
  | { readonly name: 'armed'; readonly share: number }
  | { readonly name: 'idle' };

const IDLE: State = { name: 'idle' };

/**
 * Two presses within `within` are a double tap. The first must follow a `quiet` time, so that someone who hammers the
 * key to get on with the match does not shoot when his turn comes.
 */
const DOUBLE_TAP_MS = { within: 400, quiet: 500 } as const;

/** The red button. Places on its gauge are shares from 0 to 1, which `powerAt` turns into power. */
export class KickButton {
  /** The gauge's position at the last kick, which stays marked so that the player can correct it. */
  lastShare: number | null = null;
  /** How often the button was only tapped when it could have kicked. */
  taps = 0;
  readonly loftHelp: LoftHelp;
  readonly #seat: PlayerSeat;
  #state = IDLE;
  #isVoid = false;
  #press = { at: -Infinity, isFirstTap: false };

  constructor(seat: PlayerSeat) {
    this.#seat = seat;
    this.loftHelp = new LoftHelp(seat);
  }

  get share(): number | null {
    const state = this.#state;
    if (state.name === 'idle') return null;
    const share = state.name === 'charging' ? state.gauge(state.seconds) : state.share;
    return share < 0 ? null : Math.min(1, share);
  }

  get isArmed(): boolean {
    return this.#state.name === 'armed';
  }

  /** The kick key goes down. */
  hold(time: number): void {
    const since = time - this.#press.at;
    const gauge = this.#press.isFirstTap && since < DOUBLE_TAP_MS.within ? leftAfter : chargeAfter;
    this.#press = { at: time, isFirstTap: this.#canKick() && since > DOUBLE_TAP_MS.quiet };
    if (this.#canKick()) this.#enter({ name: 'charging', seconds: 0, until: time, gauge });
    else this.#signalReady();
  }

  /** Sets the gauge by a pull or a trigger. One that began in defence, or was called off by a key, does nothing. */
  draw(share: number): void {
    const { view, own, side } = this.#seat;
    this.#isVoid ||= !this.#canKick() && own.role === 'defend' && view.turn?.side !== side;
    if (this.#canKick() && !this.#isVoid) this.#enter({ name: 'drawn', share });
  }

  /** The pull or the trigger is let go. It kicks only if its gauge is showing, and with a share. */
  letGo(share: number | null): void {
    if (share === null) this.cancel();
    else if (this.#state.name === 'drawn') this.#fire(share);
    this.#isVoid = false;
  }

  /** A press on the table that pulls nothing. In a break it means that the player is ready. */
  click(): void {
    if (this.#seat.view.phase === 'break') this.#signalReady();
    else this.taps++;
  }

  advance(time: number, fine: boolean): void {
    const state = this.#state;
    this.loftHelp.watch();
    if (state.name === 'idle') return;
    if (!this.#canKick()) this.#enter(IDLE);
    else if (state.name === 'armed') this.#fire(state.share);
    else if (state.name === 'charging') {
      const seconds = state.seconds + ((time - state.until) / 1000) * (fine && this.share !== null ? FINE : 1);
      this.#enter({ ...state, seconds, until: time });
    }
    if (this.share !== null) this.loftHelp.prepare(powerAt(this.share));
  }

  release(): void {
    const { share } = this;
    if (this.isArmed || this.#state === IDLE) return;
    this.#press.isFirstTap &&= share === null;
    if (share === null) this.cancel();
    if (share !== null) this.#fire(share);
    else if (this.#seat.own.role === 'attack') this.taps++;
    else this.#signalReady();
  }

  /** Calls off the kick, and answers whether there was one. */
  cancel(): boolean {
    const wasLive = this.#state.name !== 'idle';
    this.#isVoid ||= this.#state.name === 'drawn';
    // A loft that stayed would tell on which side of the wall the aim was.
    if (wasLive) this.loftHelp.prepare(0);
    this.#enter(IDLE);
    return wasLive;
  }

  #enter(state: State): void {
    this.#state = state;
    this.#seat.isDrawing = state !== IDLE;
  }

  #canKick(): boolean {
    const { view, own } = this.#seat;
    return own.role === 'attack' ? isAtStop(view) : own.may.keeperPlay;
  }

  #fire(share: number): void {
    const { view, own } = this.#seat;
    const early = own.role === 'attack' && view.phase === 'wait' && view.turn?.side === this.#seat.side;
    if (early) {
      this.#enter({ name: 'armed', share });
      return;
    }
    const power = this.loftHelp.prepare(powerAt(share));
    this.#enter(IDLE);
    this.lastShare = share;
    if (own.role === 'attack') this.#seat.kick(power);
    else this.#seat.send({ type: 'keeper-play', play: 'kick', power });
  }

  #signalReady(): void {
    const { own } = this.#seat;
    if (own.role === 'defend' && own.wall.held) this.#seat.send({ type: 'let-go' });
    if (own.may.ready) this.#seat.send({ type: 'ready' });
  }
}
