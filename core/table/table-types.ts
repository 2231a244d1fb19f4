import type { BySide, Side } from '../vocabulary.ts';
import type { Colour } from './ball.ts';
import type { End } from './dimensions.ts';
import type { Foot } from './figures.ts';
import type { KeeperStance } from './keeping.ts';
import type { Pose, Spot, Vector } from './space.ts';
import type { Placement } from './stance.ts';

export type Fixture = 'felt' | 'rail' | 'post' | 'bar' | 'net';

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
  | { readonly part: Fixture; readonly side: null }
  | {
      readonly part: Limb;
      readonly side: Side;
      /** The figure or hand was itself on the move, rather than hit by the ball. */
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
export interface Layout {
  readonly ball: Pose;
  /** The end that home defends. */
  readonly homeEnd: End;
  readonly kickers: BySide<Placement>;
  readonly keepers: BySide<KeeperStance>;
}

/** The physical game. It knows no rules: it does as it is told and says what happened. */
export interface Table {
  readonly ball: BallState;
  /** Advances by STEP_SECONDS. It costs next to nothing while the ball rests and nothing comes near it. */
  step(): readonly TableEvent[];
  poses(): TablePoses;
  layout(): Layout;
  /** Puts everything as described at once, with the ball at rest. */
  arrange(layout: Layout): void;

  /** Throws the ball up over the centre spot, spinning. A `rest` follows. */
  toss(seed: number): void;
  /** Lets the ball fall on the free spot nearest to `near`. A `rest` follows. */
  drop(near: Spot, seed: number): void;
  /** Lays the ball on a square face, at rest. No `rest` follows. */
  setDown(at: Spot, colour: Colour): void;

  /**
   * Puts a kicker there at once. A wall that moves a short way is slid, and takes the ball with it if it meets it.
   * A change of stance never touches the ball, and waits for the end of a swing or shove.
   */
  placeKicker(side: Side, placement: Placement): void;
  /** Presses the button of a kicker at the ball, with a power from 0 to 1. False if he cannot swing now. */
  swing(side: Side, power: number): boolean;
  /** Slides a kicker at the ball into it, without a swing. False if he cannot now. */
  shove(side: Side): boolean;

  /** The keeper makes for this stance, as fast as a hand moves him. */
  moveKeeper(side: Side, target: KeeperStance): void;
  /** Where he has got to. */
  keeper(side: Side): KeeperStance;
  /** The keeper goes out to a resting ball, plays it and returns. False if it moves or is out of his reach. */
  keeperPlay(side: Side, play: KeeperPlay): boolean;

  /** Takes the table out of its world. */
  dispose(): void;
}
