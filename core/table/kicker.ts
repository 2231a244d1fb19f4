import type { Side } from '../vocabulary.ts';
import { FEET, type Foot, HAND, KICKER, LEG } from './figures.ts';
import { footShape } from './foot-shape.ts';
import { MATERIALS } from './materials.ts';
import { footSpeed } from './power.ts';
import { boxShape, type Role, Solid } from './solid.ts';
import {
  approach,
  clamp,
  combine,
  distance,
  headingTo,
  RIGHT,
  type Spot,
  stepFrom,
  toTable,
  turnAbout,
} from './space.ts';
import { type AtBall, figurePose, handPose, LIFTED, type Placement } from './stance.ts';
import type { KickerPose, MoveEnd } from './table-types.ts';

const BODY_SHAPES = Object.values(KICKER).map(boxShape);
const LEG_SHAPES = FEET.map((foot) => ({ foot, shapes: [footShape(foot)] }));

/** A wall told to go further than `reach` is picked up and put down there. */
const SLIDE = { speed: 150, reach: 4 } as const;
const SHOVE = { speed: 40, beyondGap: 1.8 } as const;
/** Radians a second at which the leg falls back. */
const RECOVERY_RATE = 12;
/** Seconds for which the leg swings on after the strike. */
const FOLLOW_THROUGH = 1 / 60;
/** The heel is further from the hip than the sole is. */
const LEG_REACH = 1.1 * LEG.length;

type Move =
  | { readonly kind: 'swing'; readonly rate: number; peak: number; touched: boolean }
  | { readonly kind: 'recover'; readonly touched: boolean }
  | { readonly kind: 'shove'; readonly to: Spot; touched: boolean }
  | { readonly kind: 'slide'; readonly to: Spot };

/** One side's outfield figure, with the hand that holds it. */
export class Kicker {
  readonly solids: readonly Solid[];
  /** As last told. He may still be on his way there. */
  placement = LIFTED;
  readonly #side: Side;
  readonly #body: Solid;
  readonly #hand: Solid;
  readonly #legs: ReadonlyMap<Foot, Solid>;
  #current = LIFTED;
  #foot: Foot = 'all-round';
  #legAngle: number = LEG.restAngle;
  #move: Move | null = null;
  /** The ball may lie in the leg's way back, so after a strike the leg lets it through until he is placed again. */
  #spent = false;
  /** A stance that he was given in mid-move. */
  #waiting: Placement | null = null;

  constructor(side: Side) {
    this.#side = side;
    this.#body = new Solid({ part: 'figure', side }, BODY_SHAPES, MATERIALS.metal, 'absent');
    this.#hand = new Solid({ part: 'hand', side }, [boxShape(HAND)], MATERIALS.skin, 'absent');
    this.#legs = new Map(
      LEG_SHAPES.map(({ foot, shapes }) => [
        foot,
        new Solid({ part: 'figure', side }, shapes, MATERIALS.metal, 'absent'),
      ]),
    );
    this.solids = [this.#body, this.#hand, ...this.#legs.values()];
  }

  get moving(): boolean {
    return this.#move !== null;
  }

  place(placement: Placement): void {
    const from = this.#current;
    this.placement = placement;
    if (placement.kind === 'at-ball' && from.kind === 'at-ball' && this.#move) {
      this.#waiting = placement;
      this.#moveTo({ ...from, held: placement.held });
    } else if (
      placement.kind === 'wall' &&
      from.kind === 'wall' &&
      placement.lying === from.lying &&
      distance(from.at, placement.at) <= SLIDE.reach
    ) {
      this.#move = distance(from.at, placement.at) > 0 ? { kind: 'slide', to: placement.at } : null;
      this.#moveTo({ ...placement, at: from.at });
    } else this.put(placement);
  }

  /** Breaks off whatever he is doing. */
  put(placement: Placement): void {
    const from = this.#current;
    const staysPut =
      placement.kind === 'at-ball' && from.kind === 'at-ball' && distance(placement.ball, from.ball) === 0;
    this.#spent &&= staysPut;
    this.placement = placement;
    this.#move = null;
    this.#waiting = null;
    this.#legAngle = LEG.restAngle;
    if (placement.kind === 'at-ball') this.#foot = placement.foot;
    // Otherwise the standing leg would be in the way of spin kicks to one side only.
    this.#body.yielding = placement.kind === 'at-ball';
    this.#moveTo(placement);
  }

  swing(power: number): boolean {
    return this.#begin(() => ({
      kind: 'swing',
      rate: footSpeed(power) / LEG.length,
      peak: LEG.fullAngle,
      touched: false,
    }));
  }

  shove(): boolean {
    return this.#begin(({ ball, aim, gap }) => ({
      kind: 'shove',
      to: stepFrom(ball, aim, gap + SHOVE.beyondGap),
      touched: false,
    }));
  }

  /** The leg follows through the further, the harder it struck. */
  noteTouch(): void {
    const move = this.#move;
    if (move?.kind === 'shove') move.touched = true;
    if (move?.kind !== 'swing' || move.touched) return;
    move.touched = true;
    move.peak = clamp(this.#legAngle + move.rate * FOLLOW_THROUGH, this.#legAngle, LEG.fullAngle);
    this.#spent = true;
    this.#refresh();
  }

  advance(seconds: number): MoveEnd | null {
    const move = this.#move;
    const from = this.#current;
    if (move?.kind === 'swing') {
      this.#turnLeg(move.peak, move.rate * seconds);
      if (this.#legAngle === move.peak) this.#recover(move.touched);
    } else if (move?.kind === 'recover') {
      this.#turnLeg(LEG.restAngle, RECOVERY_RATE * seconds);
      if (this.#legAngle === LEG.restAngle) return this.#finish('swing', move.touched);
    } else if (move?.kind === 'slide' && from.kind === 'wall') {
      if (distance(from.at, move.to) === 0) this.#move = null;
      this.#moveTo({ ...from, at: towards(from.at, move.to, SLIDE.speed * seconds) });
    } else if (move?.kind === 'shove' && from.kind === 'at-ball') {
      if (distance(from.ball, move.to) === 0) return this.#finish('shove', move.touched);
      this.#moveTo({ ...from, ball: towards(from.ball, move.to, SHOVE.speed * seconds) });
    }
    return null;
  }

  pose(): KickerPose | null {
    if (this.#current.kind === 'lifted') return null;
    const hand = this.#current.held ? this.#hand.pose : null;
    return { ...this.#body.pose, legAngle: this.#legAngle, foot: this.#foot, hand };
  }

  #begin(makeMove: (stance: AtBall) => Move): boolean {
    if (this.#current.kind !== 'at-ball' || this.#move) return false;
    this.#move = makeMove(this.#current);
    this.#spent = false;
    this.#refresh();
    return true;
  }

  #turnLeg(target: number, stride: number): void {
    this.#legAngle = approach(this.#legAngle, target, stride);
    this.#refresh();
  }

  #recover(touched: boolean): void {
    this.#move = { kind: 'recover', touched };
    this.#spent = true;
    this.#refresh();
  }

  #finish(move: 'swing' | 'shove', touched: boolean): MoveEnd {
    this.put(this.#waiting ?? this.#current);
    return { type: 'move-ended', side: this.#side, move, touched };
  }

  #moveTo(placement: Placement): void {
    this.#current = placement;
    if (placement.kind !== 'lifted') {
      this.#body.pose = figurePose(placement);
      this.#hand.pose = handPose(placement);
    }
    this.#refresh();
  }

  /** Brings the solids into line with what he is doing. */
  #refresh(): void {
    const placement = this.#current;
    const leg = this.#legs.get(this.#foot);
    for (const solid of this.solids) solid.role = 'absent';
    if (placement.kind === 'lifted' || !leg) return;
    const move = this.#move;
    const carried = move?.kind === 'slide' ? SLIDE.speed : move?.kind === 'shove' ? SHOVE.speed : 0;
    this.#body.role = 'blocking';
    this.#body.speed = carried;
    this.#hand.role = placement.held ? 'blocking' : 'absent';
    this.#hand.speed = carried;
    leg.role = this.#legRole();
    leg.speed = move?.kind === 'swing' ? move.rate * LEG_REACH : carried;
    leg.pose = {
      position: toTable(this.#body.pose, LEG.hip),
      rotation: combine(this.#body.pose.rotation, turnAbout(RIGHT, this.#legAngle)),
    };
  }

  #legRole(): Role {
    if (this.#spent) return 'absent';
    return this.#move?.kind === 'swing' ? 'striking' : 'blocking';
  }
}

const towards = (from: Spot, to: Spot, stride: number): Spot =>
  distance(from, to) <= stride ? to : stepFrom(from, headingTo(from, to), stride);
