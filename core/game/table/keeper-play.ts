import type { Side } from '../../vocabulary.ts';
import { BALL_RADIUS, type Colour, extent, highestFace } from './ball.ts';
import type { BallBody } from './ball-body.ts';
import { KEEPER } from './figures.ts';
import { onPitch } from './pitch.ts';
import { footSpeed } from './power.ts';
import type { Solid } from './solid.ts';
import {
  above,
  add,
  between,
  combine,
  cross,
  length,
  type Pose,
  RIGHT,
  rotate,
  stepFrom,
  turnAbout,
  turnToHeading,
  UP,
  unit,
  vector,
  ZERO,
} from './space.ts';
import type { KeeperPlay, TableEvent } from './table-types.ts';
import { scatterOf } from './variation.ts';

const SECONDS = { out: 0.3, turn: 0.3, back: 0.25 } as const;
/** He is carried this high over the ball on his way. */
const HOP = 1.8;
/** How far the keeper leans back, in radians. For a kick he leans to get under the ball. */
const LEAN = { kick: 0.4, knock: 0 } as const;
/** A jab starts this far behind the ball's centre. */
const RUN_UP = BALL_RADIUS + KEEPER.body.half.x + 0.4;
const JAB = 0.5;
/** A jab with the rod is weaker than a swing of the leg. */
const STRENGTH = 0.85;

interface MovePart {
  readonly kind: 'out' | 'jab' | 'turn' | 'back';
  readonly from: Pose;
  readonly to: Pose;
  readonly seconds: number;
}

/** The ball rolled over by the shortest way that brings a colour up, and drawn in from the very edge of the goal line. */
function turnedOver({ position, rotation }: Pose, colour: Colour): Pose {
  const normal = rotate(rotation, highestFace(rotation, colour).normal);
  const axis = cross(normal, UP);
  const turned =
    length(axis) < 1e-6 ? rotation : combine(turnAbout(unit(axis), Math.atan2(length(axis), normal.y)), rotation);
  const at = { x: onPitch(position).x, z: position.z };
  return { position: above(at, extent(turned, UP)), rotation: turned };
}

/** A keeper's trip to a resting ball: he is lifted to it, plays it, and is lifted back. */
export class KeeperPlayMove {
  readonly #side: Side;
  readonly #solid: Solid;
  readonly #play: KeeperPlay;
  readonly #ball: BallBody;
  readonly #seed: number | undefined;
  readonly #home: Pose;
  readonly #lie: Pose;
  #part: MovePart;
  #elapsed = 0;
  #touched = false;

  constructor(side: Side, solid: Solid, play: KeeperPlay, ball: BallBody, seed?: number) {
    this.#seed = seed;
    solid.present = false;
    solid.speed = 0;
    this.#side = side;
    this.#solid = solid;
    this.#play = play;
    this.#ball = ball;
    this.#home = solid.pose;
    this.#lie = ball.state;
    this.#part = this.#start({ kind: 'out', from: this.#home, to: this.#behindBall(RUN_UP), seconds: SECONDS.out });
  }

  /** Returns false once the keeper is back in his place. */
  advance(seconds: number, events: TableEvent[]): boolean {
    // The ball has been set down elsewhere from under his foot.
    if (this.#part.kind === 'turn' && !this.#ball.carried) this.#goBack();
    if (this.#elapsed >= this.#part.seconds) return this.#nextPart(events);
    this.#elapsed += seconds;
    const { kind, from, to } = this.#part;
    const share = Math.min(1, this.#elapsed / this.#part.seconds);
    const { position, rotation } = between(from, to, share);
    const hop = kind === 'out' || kind === 'back' ? HOP * Math.sin(share * Math.PI) : 0;
    this.#solid.pose = { position: add(position, vector(0, hop, 0)), rotation };
    if (kind === 'turn' && this.#play.kind === 'turn') {
      const rolled = between(this.#lie, turnedOver(this.#lie, this.#play.colour), share);
      this.#ball.carry({ position: above(rolled.position, extent(rolled.rotation, UP)), rotation: rolled.rotation });
    }
    return true;
  }

  #nextPart(events: TableEvent[]): boolean {
    const { kind, to } = this.#part;
    const play = this.#play;
    if (kind === 'back') {
      events.push({ type: 'move-ended', side: this.#side, move: 'keeper-play', touched: this.#touched });
      return false;
    }
    // Somebody else may have got to the ball first.
    if (kind === 'turn' || this.#ball.state !== this.#lie) {
      if (kind === 'turn') this.#ball.release(this.#ball.state, ZERO, ZERO);
      this.#goBack();
    } else if (play.kind === 'turn') {
      this.#touched = true;
      this.#ball.carry(this.#lie);
      events.push({
        type: 'contact',
        part: 'keeper',
        side: this.#side,
        moving: true,
        at: this.#lie.position,
        strength: 0,
      });
      this.#start({ kind: 'turn', from: to, to: this.#behindBall(RUN_UP - JAB), seconds: SECONDS.turn });
    } else {
      const speed = footSpeed(play.power * STRENGTH);
      if (kind === 'out')
        this.#start({ kind: 'jab', from: to, to: this.#behindBall(RUN_UP - JAB), seconds: JAB / speed });
      else {
        const blow = { aim: play.aim, rise: LEAN[play.kind], lean: LEAN[play.kind], speed, spin: 0 };
        events.push(
          this.#ball.strike({ part: 'keeper', side: this.#side }, blow, scatterOf(play.power, 0), this.#seed),
        );
        this.#touched = true;
        this.#goBack();
      }
    }
    return true;
  }

  #goBack(): void {
    this.#start({ kind: 'back', from: this.#solid.pose, to: this.#home, seconds: SECONDS.back });
  }

  #start(part: MovePart): MovePart {
    this.#part = part;
    this.#elapsed = 0;
    return part;
  }

  #behindBall(distance: number): Pose {
    const play = this.#play;
    const aim = play.kind === 'turn' ? Math.atan2(0, -this.#home.position.x) : play.aim;
    const lean = play.kind === 'turn' ? 0 : LEAN[play.kind];
    return {
      position: above(stepFrom(this.#lie.position, aim, -distance), -KEEPER.body.half.x * Math.sin(lean)),
      rotation: combine(turnToHeading(aim), turnAbout(RIGHT, lean)),
    };
  }
}
