import type { Side } from '../vocabulary.ts';
import { BALL_RADIUS, type Colour, extent, highestFace } from './ball.ts';
import type { BallBody } from './ball-body.ts';
import { KEEPER } from './figures.ts';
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

const SECONDS = { out: 0.3, turn: 0.3, back: 0.25 } as const;
/** He is carried this high over the ball on his way. */
const HOP = 1.8;
/** Leaning back, he gets under the ball. */
const LEAN = { kick: 0.4, knock: 0 } as const;
/** A jab starts this far behind the ball's centre and ends level with it. */
const RUN_UP = BALL_RADIUS + KEEPER.body.half.x + 0.4;
/** A jab with the rod is weaker than a swing of the leg. */
const STRENGTH = 0.85;

interface Stage {
  readonly kind: 'out' | 'jab' | 'turn' | 'back';
  readonly from: Pose;
  readonly to: Pose;
  readonly seconds: number;
}

/** The ball rolled over by the shortest way that brings a colour up. */
function turnedOver({ position, rotation }: Pose, colour: Colour): Pose {
  const normal = rotate(rotation, highestFace(rotation, colour).normal);
  const axis = cross(normal, UP);
  const turned =
    length(axis) < 1e-6 ? rotation : combine(turnAbout(unit(axis), Math.atan2(length(axis), normal.y)), rotation);
  return { position: above(position, extent(turned, UP)), rotation: turned };
}

/** A keeper's trip to a resting ball: he is lifted to it, plays it, and is lifted back. */
export class KeeperOuting {
  readonly #side: Side;
  readonly #solid: Solid;
  readonly #play: KeeperPlay;
  readonly #ball: BallBody;
  readonly #home: Pose;
  readonly #lie: Pose;
  #stage: Stage;
  #elapsed = 0;
  #touched = false;

  constructor(side: Side, solid: Solid, play: KeeperPlay, ball: BallBody) {
    this.#side = side;
    this.#solid = solid;
    this.#play = play;
    this.#ball = ball;
    this.#home = solid.pose;
    this.#lie = ball.state;
    this.#stage = this.#start({ kind: 'out', from: this.#home, to: this.#behindBall(RUN_UP), seconds: SECONDS.out });
  }

  noteTouch(): void {
    this.#touched = true;
    this.#goBack();
  }

  /** False once he is back. */
  advance(seconds: number, events: TableEvent[]): boolean {
    // The ball has been set down elsewhere from under his foot.
    if (this.#stage.kind === 'turn' && !this.#ball.carried) this.#goBack();
    // A new stage waits for the next slice, which is cut to suit its speed.
    if (this.#elapsed >= this.#stage.seconds) return this.#nextStage(events);
    this.#elapsed += seconds;
    const { kind, from, to } = this.#stage;
    const share = Math.min(1, this.#elapsed / this.#stage.seconds);
    const { position, rotation } = between(from, to, share);
    const hop = kind === 'out' || kind === 'back' ? HOP * Math.sin(share * Math.PI) : 0;
    this.#solid.pose = { position: add(position, vector(0, hop, 0)), rotation };
    if (kind === 'turn' && this.#play.kind === 'turn') {
      const rolled = between(this.#lie, turnedOver(this.#lie, this.#play.colour), share);
      this.#ball.carry({ position: above(rolled.position, extent(rolled.rotation, UP)), rotation: rolled.rotation });
    }
    return true;
  }

  #nextStage(events: TableEvent[]): boolean {
    const { kind, to } = this.#stage;
    const play = this.#play;
    if (kind === 'back') {
      events.push({ type: 'move-ended', side: this.#side, move: 'keeper-play', touched: this.#touched });
      return false;
    }
    // Somebody else may have got to the ball first.
    if (kind !== 'out' || this.#ball.state !== this.#lie) {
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
      this.#start({ kind: 'turn', from: to, to: this.#behindBall(RUN_UP - 0.5), seconds: SECONDS.turn });
    } else {
      const speed = footSpeed(play.power * STRENGTH);
      this.#start({ kind: 'jab', from: to, to: this.#behindBall(0), seconds: RUN_UP / speed }, speed);
    }
    return true;
  }

  #goBack(): void {
    this.#start({ kind: 'back', from: this.#solid.pose, to: this.#home, seconds: SECONDS.back });
  }

  #start(stage: Stage, speed = 0): Stage {
    this.#stage = stage;
    this.#elapsed = 0;
    this.#solid.role = stage.kind === 'jab' ? 'striking' : 'absent';
    this.#solid.speed = speed;
    return stage;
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
