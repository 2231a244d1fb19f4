import type { Side } from '../../vocabulary.ts';
import type { BallBody } from './ball-body.ts';
import { FEET, FOOT_TRAITS, type Foot, HAND, KICKER, LEG } from './figures.ts';
import { footShape } from './foot-shape.ts';
import { MATERIALS } from './materials.ts';
import { footSpeed } from './power.ts';
import { boxShape, Solid } from './solid.ts';
import { approach, combine, distance, headingTo, RIGHT, type Spot, stepFrom, toTable, turnAbout } from './space.ts';
import { type AtBall, figurePose, handPose, LIFTED, type Placement } from './stance.ts';
import { blowOf, meetingAngle } from './strike.ts';
import type { KickerPose, MoveEnd, TableEvent } from './table-types.ts';
import { scatterOf, steadied } from './variation.ts';

const BODY_SHAPES = Object.values(KICKER).map(boxShape);
const LEG_SHAPES = FEET.map((foot) => ({ foot, shapes: [footShape(foot)] }));

/** A wall told to go further than `reach` is picked up and put down there. */
const SLIDE = { speed: 150, reach: 4 } as const;
const SHOVE = { speed: 40, beyondGap: 1.8 } as const;
/** Radians a second at which the leg falls back. */
const RECOVERY_RATE = 12;
/** Seconds for which the leg swings on after the strike. */
const FOLLOW_THROUGH = 1 / 60;
/** A ball that lies further than this from where he took his stance is missed. */
const MISSED_BY = 0.3;

interface Swing {
  readonly kind: 'swing';
  readonly power: number;
  readonly seed: number | undefined;
  readonly steadiness: number;
  /** The angle that the leg swings to: first where it meets the ball, then where it turns back. */
  target: number;
  /** Null until it has reached the ball's place. */
  touched: boolean | null;
}

type Move =
  | Swing
  | { readonly kind: 'recover'; readonly touched: boolean }
  | { readonly kind: 'shove'; readonly to: Spot; touched: boolean }
  | { readonly kind: 'slide'; readonly to: Spot };

/** One side's outfield figure, with the hand that holds it. */
export class Kicker {
  readonly solids: readonly Solid[];
  /** The placement last asked for. The figure may still be on its way there. */
  placement = LIFTED;
  readonly #side: Side;
  readonly #ball: BallBody;
  readonly #body: Solid;
  readonly #hand: Solid;
  readonly #legs: ReadonlyMap<Foot, Solid>;
  #current = LIFTED;
  #foot: Foot = 'all-round';
  #legAngle: number = LEG.restAngle;
  #move: Move | null = null;
  /** The leg has swung. It hits the ball through `strike`, so it has no collider until the kicker is placed again. */
  #spent = false;
  /** A stance that he was given in mid-move. */
  #waiting: Placement | null = null;

  constructor(side: Side, ball: BallBody) {
    this.#ball = ball;
    this.#side = side;
    this.#body = new Solid({ part: 'figure', side }, BODY_SHAPES, MATERIALS.metal, false);
    this.#hand = new Solid({ part: 'hand', side }, [boxShape(HAND)], MATERIALS.skin, false);
    this.#legs = new Map(
      LEG_SHAPES.map(({ foot, shapes }) => [foot, new Solid({ part: 'figure', side }, shapes, MATERIALS.metal, false)]),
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

  /** Puts the kicker there at once, breaking off any move. */
  put(placement: Placement): void {
    const from = this.#current;
    const staysPut =
      placement.kind === 'at-ball' && from.kind === 'at-ball' && distance(placement.ball, from.ball) === 0;
    this.#spent &&= staysPut;
    this.placement = placement;
    this.#move = null;
    this.#waiting = null;
    this.#legAngle = placement.kind === 'wall' && placement.lying && placement.onBack ? 0 : LEG.restAngle;
    if (placement.kind === 'at-ball') this.#foot = placement.foot;
    // The ball passes through his body at first, or the standing leg would block spin kicks to one side only.
    this.#body.yielding = placement.kind === 'at-ball';
    this.#moveTo(placement);
  }

  swing(power: number, seed?: number, steadiness = 0): boolean {
    return this.#begin((stance) => ({
      kind: 'swing',
      power,
      seed,
      steadiness,
      target: meetingAngle(this.#ball.state, stance),
      touched: null,
    }));
  }

  shove(): boolean {
    return this.#begin(({ ball, aim, gap }) => ({
      kind: 'shove',
      to: stepFrom(ball, aim, gap + SHOVE.beyondGap),
      touched: false,
    }));
  }

  noteTouch(): void {
    if (this.#move?.kind === 'shove') this.#move.touched = true;
  }

  advance(seconds: number, events: TableEvent[]): void {
    const move = this.#move;
    const from = this.#current;
    if (move?.kind === 'swing' && from.kind === 'at-ball') {
      this.#swingOn(move, from, seconds, events);
    } else if (move?.kind === 'recover') {
      this.#turnLeg(LEG.restAngle, RECOVERY_RATE * seconds);
      if (this.#legAngle === LEG.restAngle) events.push(this.#finish('swing', move.touched));
    } else if (move?.kind === 'slide' && from.kind === 'wall') {
      if (distance(from.at, move.to) === 0) this.#move = null;
      this.#moveTo({ ...from, at: towards(from.at, move.to, SLIDE.speed * seconds) });
    } else if (move?.kind === 'shove' && from.kind === 'at-ball') {
      if (distance(from.ball, move.to) === 0) events.push(this.#finish('shove', move.touched));
      else this.#moveTo({ ...from, ball: towards(from.ball, move.to, SHOVE.speed * seconds) });
    }
  }

  pose(): KickerPose | null {
    if (this.#current.kind === 'lifted') return null;
    const hand = this.#current.held ? this.#hand.pose : null;
    return { ...this.#body.pose, legAngle: this.#legAngle, foot: this.#foot, hand };
  }

  #begin(makeMove: (stance: AtBall) => Move): boolean {
    if (this.#current.kind !== 'at-ball' || this.#move) return false;
    this.#move = makeMove(this.#current);
    this.#spent = this.#move.kind === 'swing';
    this.#refresh();
    return true;
  }

  #turnLeg(target: number, stride: number): void {
    this.#legAngle = approach(this.#legAngle, target, stride);
    this.#refresh();
  }

  /** The harder the strike, the further the leg follows through. */
  #swingOn(swing: Swing, stance: AtBall, seconds: number, events: TableEvent[]): void {
    const rate = footSpeed(swing.power) / LEG.length;
    this.#turnLeg(swing.target, rate * seconds);
    if (this.#legAngle !== swing.target) return;
    if (swing.touched !== null) {
      this.#move = { kind: 'recover', touched: swing.touched };
      return;
    }
    const { state } = this.#ball;
    swing.touched = state.resting && distance(state.position, stance.ball) < MISSED_BY;
    swing.target = swing.touched ? Math.min(swing.target + rate * FOLLOW_THROUGH, LEG.fullAngle) : LEG.fullAngle;
    if (!swing.touched) return;
    const blow = blowOf(state, stance, swing.power);
    const scatter = scatterOf(swing.power, blow.spin, FOOT_TRAITS[stance.foot].unsteadiness);
    events.push(
      this.#ball.strike({ part: 'foot', side: this.#side }, blow, steadied(scatter, swing.steadiness), swing.seed),
    );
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
    for (const solid of this.solids) solid.present = false;
    if (placement.kind === 'lifted' || !leg) return;
    const move = this.#move;
    const carried = move?.kind === 'slide' ? SLIDE.speed : move?.kind === 'shove' ? SHOVE.speed : 0;
    this.#body.present = true;
    this.#body.speed = carried;
    this.#hand.present = placement.held;
    this.#hand.speed = carried;
    leg.present = !this.#spent;
    leg.speed = carried;
    leg.pose = {
      position: toTable(this.#body.pose, LEG.hip),
      rotation: combine(this.#body.pose.rotation, turnAbout(RIGHT, this.#legAngle)),
    };
  }
}

const towards = (from: Spot, to: Spot, stride: number): Spot =>
  distance(from, to) <= stride ? to : stepFrom(from, headingTo(from, to), stride);
