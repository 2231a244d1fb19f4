import type { Action } from '../../core/api/play-settings.ts';
import { FEET } from '../../core/table/figures.ts';
import { divingSide } from './dive.ts';
import { Holds, type Press } from './holds.ts';
import { adjustStance, type Steered, steer } from './movement.ts';
import { isAtStop, type Seat } from './seat.ts';
import { Trigger } from './trigger.ts';

const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;

/** A tap is a whole dive: the keeper stays down at least this long, and to the end of a slowed shot. */
const SHORTEST_DIVE_MS = 450;
/** Going on towards the ball for this long, with no gap left, pushes it. */
const PUSH_MS = 700;

/** One person's hands: turns their presses, on whatever device, into the match's inputs. */
export class Hands {
  readonly seat: Seat;
  readonly trigger: Trigger;
  readonly #holds = new Holds();
  #steered: Steered | null = null;
  /** The defender's own choice, which stands until the ball is kicked. */
  #chosen: 'wall' | 'keeper' | null = null;
  #dive: { readonly action: Action; readonly since: number } | null = null;
  #pushAt: number | null = null;

  constructor(seat: Seat) {
    this.seat = seat;
    this.trigger = new Trigger(seat);
  }

  get steered(): Steered | null {
    return this.#steered;
  }

  press(press: Press): void {
    const { action, pressure, time } = press;
    this.advance(time);
    const wasDown = this.#holds.has(action);
    this.#holds.apply(press);
    if (pressure > 0 && !wasDown) this.#onDown(action, time);
    if (pressure === 0 && wasDown && action === 'kick') this.trigger.release();
    this.advance(time);
  }

  /** Lets everything that is held act up to this time. */
  advance(time: number): void {
    const holds = this.#holds;
    this.#steered = this.#nextSteered();
    steer(this.seat, this.#steered, holds, time);
    adjustStance(this.seat, this.#steered, holds, time);
    this.trigger.advance(time, holds.has('fine'));
    if (this.#diveIsOver(time)) this.#getUp();
    if (!holds.has('lower') || this.#steered !== 'aim') this.#pushAt = null;
    if (this.#pushAt !== null && time >= this.#pushAt) {
      this.#pushAt = null;
      this.seat.send({ type: 'push' });
    }
  }

  /** Lets go of everything without kicking, since a release that happens elsewhere is never heard of. */
  drop(): void {
    this.#holds.clear();
    this.trigger.cancel();
    if (this.#dive) this.#getUp();
  }

  #nextSteered(): Steered | null {
    const { view, own } = this.seat;
    if (!isAtStop(view)) this.#chosen = null;
    if (own.role === 'attack') return isAtStop(view) ? 'aim' : null;
    if (!isAtStop(view)) return 'keeper';
    if (this.#chosen) return this.#chosen;
    // What is being moved stays in the hand when the defender's time begins or runs out.
    const moving = DIRECTIONS.some((direction) => this.#holds.has(direction));
    if (moving && this.#steered !== 'aim') return this.#steered;
    return view.phase === 'wait' && own.may.wall && !own.may.keeperPlay ? 'wall' : 'keeper';
  }

  #onDown(action: Action, time: number): void {
    const { seat } = this;
    const attacking = seat.own.role === 'attack';
    if (action === 'kick') this.trigger.pull(time);
    else if (action === 'role') seat.send({ type: 'role', role: attacking ? 'defend' : 'attack' });
    else if (attacking) this.#attack(action, time);
    else this.#defend(action, time);
  }

  #attack(action: Action, time: number): void {
    const { foot, gap } = this.seat.own.stance;
    if (action === 'lower' && gap === 0) this.#pushAt = time + PUSH_MS;
    if (action !== 'switch' || this.trigger.cancel()) return;
    this.seat.changeStance({ foot: FEET[(FEET.indexOf(foot) + 1) % FEET.length] });
  }

  #defend(action: Action, time: number): void {
    const { seat } = this;
    const upOrDown = action === 'raise' || action === 'lower';
    if (action === 'switch') this.#chosen = this.#steered === 'wall' ? 'keeper' : 'wall';
    else if (upOrDown && this.#steered === 'wall') this.#poseWall(action);
    else if (upOrDown && seat.own.may.keeperPlay) {
      seat.send({ type: 'keeper-play', play: action === 'raise' ? 'turn' : 'knock' });
    } else this.#startDive(action, time);
  }

  #poseWall(action: 'raise' | 'lower'): void {
    const { wall, wallOnPitch } = this.seat.own;
    if (action === 'lower' && wallOnPitch && wall.lying) this.seat.send({ type: 'lift' });
    else this.seat.moveWall(wall.at, action === 'lower');
  }

  #startDive(action: Action, since: number): void {
    const towards = divingSide(action, this.seat.directions());
    if (towards === 0) return;
    this.#dive = { action, since };
    this.seat.send({ type: 'dive', towards });
  }

  #diveIsOver(time: number): boolean {
    if (!this.#dive || this.#holds.has(this.#dive.action)) return false;
    return time - this.#dive.since >= SHORTEST_DIVE_MS && this.seat.view.pace === 1;
  }

  #getUp(): void {
    this.#dive = null;
    this.seat.send({ type: 'dive', towards: 0 });
  }
}
