import type { BySide, Side } from '../../vocabulary.ts';
import type { Colour } from './ball.ts';
import type { End } from './dimensions.ts';
import type { Foot } from './figures.ts';
import type { KeeperStance } from './keeping.ts';
import type { Pose, Spot, Vector } from './space.ts';
import type { Placement } from './stance.ts';

export type Fitting = 'felt' | 'rail' | 'post' | 'bar' | 'net';

/** `foot` is the leg in mid-swing: a kick. Any other touch by a kicker is `figure`. */
export type Limb = 'foot' | 'figure' | 'hand' | 'keeper';

/** The ball has met something. A lasting touch is reported once. */
export type Contact = {
  readonly type: 'contact';
  /** The ball's centre. */
  readonly at: Vector;
  /** How much the ball's velocity changed, in cm/s. */
  readonly strength: number;
} & (
  | { readonly part: Fitting; readonly side: null }
  | {
      readonly part: Limb;
      readonly side: Side;
      /** True if the figure or hand moved into the ball, and false if the ball hit it. */
      readonly moving: boolean;
    }
);

/** The whole ball is over a boundary. Reported once, until the ball is next set down, dropped or tossed. */
export interface Crossing {
  readonly type: 'crossed';
  readonly line: 'side' | 'end' | 'goal';
  /** The nearer end. */
  readonly end: End;
  readonly at: Spot;
}

/** The whole ball has left a marked area that it was touching. */
export interface Leaving {
  readonly type: 'left';
  readonly area: 'centre-circle' | 'penalty-area';
  readonly end: End;
}

export interface Rest {
  readonly type: 'rest';
  readonly at: Spot;
  /** Null when the ball is level. */
  readonly colour: Colour | null;
  /** It lies on or against something instead of flat on the felt. */
  readonly stuck: boolean;
}

/** A swing, shove or keeper's play has run its course. */
export interface MoveEnd {
  readonly type: 'move-ended';
  readonly side: Side;
  readonly move: 'swing' | 'shove' | 'keeper-play';
  readonly touched: boolean;
}

export type TableEvent = Contact | Crossing | Leaving | Rest | MoveEnd;

/** A kick lofts the ball, a knock sends it along the felt, and a turn rolls it over where it lies. */
export type KeeperPlay =
  | { readonly kind: 'kick' | 'knock'; readonly aim: number; readonly power: number }
  | { readonly kind: 'turn'; readonly colour: Colour };

export interface BallState extends Pose {
  readonly velocity: Vector;
  /** Radians a second, about each axis. */
  readonly spin: Vector;
  readonly resting: boolean;
}

export interface KickerPose extends Pose {
  readonly legAngle: number;
  readonly foot: Foot;
  /** Null once the hand has let go. */
  readonly hand: Pose | null;
}

/** Everything that moves, for drawing and for replays. A lifted kicker is null. */
export interface TablePoses {
  readonly ball: Pose;
  readonly kickers: BySide<KickerPose | null>;
  readonly keepers: BySide<Pose>;
}

/** A table at rest, as plain data: enough to set up another one just like it. */
export interface TableLayout {
  readonly ball: Pose;
  /** The end that home defends. */
  readonly homeEnd: End;
  readonly kickers: BySide<Placement>;
  readonly keepers: BySide<KeeperStance>;
}
