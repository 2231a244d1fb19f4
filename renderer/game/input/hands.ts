import type { Action } from '../../../core/api/play-settings.ts';
import { FEET } from '../../../core/game/table/figures.ts';
import { divingSide } from './dive.ts';
import { applyGesture, type Gesture } from './gestures.ts';
import { DIRECTIONS, Holds, type Press } from './holds.ts';
import { KickButton } from './kick-button.ts';
import { adjustStance, type Steered, steer } from './movement.ts';
import { isAtStop, type PlayerSeat } from './seat.ts';

/** After a tap the keeper stays down for at least this long, and until slow motion has ended. */
const SHORTEST_DIVE_MS = 450;
/** Holding `lower` for this long with no gap left pushes the ball. */
const PUSH_MS = 700;
/** How far one press turns a ball that is being set down. */
const BALL_TURN = Math.PI / 12;

/** A press this soon after the turn has changed was meant for the old one. */
export const LATE_PRESS_MS = 600;

/** One person's hands: turns their presses, on whatever device, into the match's inputs. */
export class Hands {
  readonly seat: PlayerSeat;
  readonly kickButton: KickButton;
  readonly #holds = new Holds();
  #steered: Steered | null = null;
  /** What the player has chosen to steer. It holds until the ball is kicked. */
  #chosen: 'ball' | 'wall' | 'keeper' | null = null;
  #dive: { readonly action: Action; readonly since: number } | null = null;
  #pushAt: number | null = null;
  #defendedAt = -Infinity;

  constructor(seat: PlayerSeat) {
    this.seat = seat;
    this.kickButton = new KickButton(seat);
  }

  get steered(): Steered | null {
    return this.#steered;
  }

  /** Whether a press at that time may still have been meant for the wall or the keeper. */
  hasJustDefended(time: number): boolean {
    return time - this.#defendedAt < LATE_PRESS_MS;
  }

  press(press: Press | Gesture): void {
    this.advance(press.time);
    if (!('kind' in press)) this.#pressKey(press);
    else if (press.kind !== 'aim' || !this.#holds.has('fine')) {
      applyGesture(press, this.seat, this.#steered, this.kickButton);
    }
    this.advance(press.time);
  }

  #pressKey(press: Press): void {
    const { action, pressure, time } = press;
    const wasDown = this.#holds.has(action);
    this.#holds.apply(press);
    if (pressure > 0 && !wasDown) this.#onDown(action, time);
    if (pressure === 0 && wasDown && action === 'kick') this.kickButton.release();
  }

  /** Lets everything that is held act up to this time. */
  advance(time: number): void {
    const holds = this.#holds;
    // A key that is held keeps its direction, whatever the camera does meanwhile.
    if (!this.#isSteering()) this.seat.followCamera();
    const before = this.#steered;
    this.#steered = this.#nextSteered();
    const { view } = this.seat;
    const isInPlay = isAtStop(view) || view.phase === 'rolling';
    if (isInPlay && (this.#steered === 'keeper' || this.#steered === 'wall')) this.#defendedAt = time;
    // A dive that is still held as the turn changes is no wish for loft or curl.
    if (this.#steered === 'aim' && before !== 'aim') holds.mute(['raise', 'lower', 'tilt-left', 'tilt-right']);
    steer(this.seat, this.#steered, holds, time);
    adjustStance(this.seat, this.#steered, holds, time);
    this.kickButton.advance(time, holds.has('fine'));
    if (this.#diveIsOver(time)) this.#getUp();
    if (!holds.has('lower') || this.#steered !== 'aim') this.#pushAt = null;
    if (this.#pushAt !== null && time >= this.#pushAt) {
      this.#pushAt = null;
      this.seat.send({ type: 'push' });
    }
  }

  /** Lets go of everything without kicking, since a release during a pause or in another window is never reported. */
  drop(): void {
    this.#holds.clear();
    this.kickButton.letGo(null);
    if (this.#dive) this.#getUp();
  }

  #isSteering(): boolean {
    return DIRECTIONS.some((direction) => this.#holds.has(direction));
  }

  #nextSteered(): Steered | null {
    const { view, own } = this.seat;
    const holdsBall = this.#chosen === 'ball';
    if (!isAtStop(view) || (holdsBall && (!own.may.setBall || this.kickButton.share !== null))) this.#chosen = null;
    if (view.duty === 'keeper') return own.may.keeperPlay ? 'keeper-aim' : 'keeper';
    if (view.duty === 'kicker' && own.role === 'defend') return own.may.wall ? 'wall' : null;
    if (!isAtStop(view)) return own.role === 'attack' ? null : 'keeper';
    if (own.role === 'attack') return this.#chosen === 'ball' ? 'ball' : 'aim';
    if (own.may.keeperPlay && this.#chosen !== 'wall') return 'keeper-aim';
    if (this.#chosen) return this.#chosen;
    // What is being moved stays in the hand when the defender's time begins or runs out.
    if (this.#isSteering() && (this.#steered === 'wall' || this.#steered === 'keeper')) return this.#steered;
    return view.phase === 'wait' && own.may.wall ? 'wall' : 'keeper';
  }

  #onDown(action: Action, time: number): void {
    const { seat } = this;
    const attacking = seat.own.role === 'attack';
    if (action === 'kick') this.kickButton.hold(time);
    else if (action === 'role' && attacking && seat.own.may.setBall)
      this.#chosen = this.#chosen === 'ball' ? null : 'ball';
    else if (this.#steered === 'ball') this.#layBall(action);
    else if (action === 'role') seat.send({ type: 'role', role: attacking ? 'defend' : 'attack' });
    else if (attacking) this.#attack(action, time);
    else this.#defend(action, time);
  }

  #layBall(action: Action): void {
    const { seat } = this;
    const { heading } = seat.view.lie;
    if (action === 'raise') seat.send({ type: 'set-ball', face: 'triangle' });
    if (action === 'lower') seat.send({ type: 'set-ball', face: 'square' });
    if (action === 'tilt-left') seat.send({ type: 'set-ball', heading: heading - BALL_TURN });
    if (action === 'tilt-right') seat.send({ type: 'set-ball', heading: heading + BALL_TURN });
  }

  #attack(action: Action, time: number): void {
    const { foot, gap } = this.seat.own.stance;
    if (action === 'lower' && gap === 0) this.#pushAt = time + PUSH_MS;
    if (action !== 'switch' || this.kickButton.cancel()) return;
    this.seat.changeStance({ foot: FEET[(FEET.indexOf(foot) + 1) % FEET.length] });
  }

  #defend(action: Action, time: number): void {
    const { seat } = this;
    const upOrDown = action === 'raise' || action === 'lower';
    if (action === 'switch' && seat.own.may.guess) seat.send({ type: 'guess', towards: 0 });
    else if (action === 'switch') this.#chosen = this.#steered === 'wall' ? 'keeper' : 'wall';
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
    const towards = divingSide(action, this.seat.directions);
    if (towards === 0) return;
    const isGuess = this.seat.own.may.guess;
    if (!isGuess) this.#dive = { action, since };
    this.seat.send({ type: isGuess ? 'guess' : 'dive', towards });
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
