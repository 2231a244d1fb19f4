import { FIGURE_HEIGHT } from './dimensions.ts';
import { type Foot, KICKER, LEG } from './figures.ts';
import {
  above,
  type Box,
  clamp,
  combine,
  FORWARD,
  inverse,
  length,
  type Pose,
  rotate,
  type Spot,
  stepFrom,
  subtract,
  turnAbout,
  turnToHeading,
  UP,
  vector,
} from './space.ts';

/** How a kicker stands to the ball. */
export interface Stance {
  /** The heading on which the ball sets off. */
  readonly aim: number;
  /** From 0 to MAX_GAP. The further back he stands, the later the foot meets the ball and the higher it flies. */
  readonly gap: number;
  /** Up to MAX_OFFSET either way. Positive strikes the ball's right side, and it turns right on the felt. */
  readonly offset: number;
  readonly foot: Foot;
}

export const MAX_GAP = 2.5;
export const MAX_OFFSET = 0.85;

export interface AtBall extends Stance {
  readonly kind: 'at-ball';
  /** Where the ball lay when he took his stance. He stays there when it leaves. */
  readonly ball: Spot;
  readonly held: boolean;
}

export interface Wall {
  readonly kind: 'wall';
  /** The middle of the figure, standing or lying. */
  readonly at: Spot;
  /** The heading he faces. Lying, he is on his side, across that heading. */
  readonly facing: number;
  readonly lying: boolean;
  /** If he lies, it is on his back (T6). */
  readonly onBack?: boolean;
  readonly held: boolean;
}

export type Placement = AtBall | Wall | { readonly kind: 'lifted' };

export const LIFTED: Placement = { kind: 'lifted' };

/** With no gap the ball's centre lies a little behind the hip. */
export const ballAheadOfHip = (gap: number): number => clamp(gap, 0, MAX_GAP) - 1.1;

/** An offset kick glances off to the side, so the kicker turns by this many radians per centimetre of offset. */
const GLANCE = 0.64;

/** A lying figure rests on the side of his trunk. */
const LYING_HEIGHT = KICKER.trunk.half.z;
const ON_SIDE = turnAbout(FORWARD, Math.PI / 2);
/** On his back he rests on the rim of his base and on his head. */
const ON_BACK = { height: 1.7, tilt: 0.15 } as const;

export function figurePose(placement: AtBall | Wall): Pose {
  if (placement.kind === 'at-ball') {
    const { ball, aim, gap, offset } = placement;
    const back = ballAheadOfHip(gap);
    const right = clamp(offset, -MAX_OFFSET, MAX_OFFSET);
    const facing = aim + GLANCE * right;
    return { position: above(stepFrom(ball, facing, -back, right - LEG.hip.z), 0), rotation: turnToHeading(facing) };
  }
  const { at, facing, lying, onBack } = placement;
  if (!lying) return { position: above(at, 0), rotation: turnToHeading(facing) };
  const laid = onBack ? combine(turnAbout(FORWARD, Math.PI / 2 + ON_BACK.tilt), turnAbout(UP, Math.PI / 2)) : ON_SIDE;
  return {
    position: above(stepFrom(at, facing, 0, -FIGURE_HEIGHT / 2), onBack ? ON_BACK.height : LYING_HEIGHT),
    rotation: combine(turnToHeading(facing), laid),
  };
}

/** Where the hand is while it holds the figure. */
export function handPose(placement: AtBall | Wall): Pose {
  if (placement.kind === 'at-ball') return figurePose(placement);
  return { position: above(placement.at, 0), rotation: turnToHeading(placement.facing) };
}

/** A wall seen from above, as a box in the frame of `handPose`. */
const wallOutline = (lying: boolean): Box =>
  lying
    ? { centre: vector(-0.6, 0, 0), half: vector(1.7, 0, FIGURE_HEIGHT / 2) }
    : { centre: vector(-0.6, 0, -0.35), half: vector(1.7, 0, 1.75) };

/** From a spot to the wall's nearest point, seen from above. */
export function distanceToWall(spot: Spot, wall: Wall): number {
  const { position, rotation } = handPose(wall);
  const { centre, half } = wallOutline(wall.lying);
  const { x, z } = subtract(rotate(inverse(rotation), subtract(above(spot, 0), position)), centre);
  return length(vector(Math.max(0, Math.abs(x) - half.x), 0, Math.max(0, Math.abs(z) - half.z)));
}
