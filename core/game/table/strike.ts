import { BALL_CORNERS, extent } from './ball.ts';
import { FOOT, FOOT_TRAITS, LEG } from './figures.ts';
import { footSpeed } from './power.ts';
import {
  add,
  clamp,
  cross,
  dot,
  inverse,
  length,
  type Pose,
  type Quaternion,
  rotate,
  scale,
  subtract,
  unit,
  type Vector,
  vector,
  ZERO,
} from './space.ts';
import { ballAheadOfHip, MAX_OFFSET, type Stance } from './stance.ts';

/** A foot or a keeper as he meets the resting ball. Angles are in radians. */
export interface Blow {
  readonly aim: number;
  /** How far the striking face points upwards. */
  readonly rise: number;
  /** How far that face leans back from the way it moves. */
  readonly lean: number;
  /** In cm/s. */
  readonly speed: number;
  /** From -1 to 1: the share of the most sidespin that a blow can give. */
  readonly spin: number;
}

/** How a struck ball sets off. */
export interface Launch {
  readonly velocity: Vector;
  readonly spin: Vector;
}

const RESTITUTION = 0.3;
/** The ball's moment of inertia over its mass, in cm², and the mean distance from its centre to its faces. */
export const INERTIA = 0.146;
const MEAN_RADIUS = 0.6;
/** The share of the face's sliding speed that a gripped ball takes on. */
const GRIP = INERTIA / (INERTIA + MEAN_RADIUS ** 2);
/** The ball turns as the foot drives it, so corners up to this many cm behind the first one are pressed too. */
const BEDDING = 0.6;
/** The most sidespin: the ball's rim speed as a share of the foot's, and the share of the foot's speed that it costs. */
const SIDESPIN = { rim: 0.55, cost: 0.15 } as const;
/** Below this launch angle, in radians, the felt partly keeps the ball from tumbling. */
const FREE_LOFT = 0.35;

const faceNormal = (aim: number, rise: number): Vector =>
  vector(Math.cos(aim) * Math.cos(rise), Math.sin(rise), Math.sin(aim) * Math.cos(rise));

/** The blow's lever arm: from its line through the ball's centre to the middle of the pressure on the corners. */
function leverOf(rotation: Quaternion, normal: Vector): Vector {
  const local = rotate(inverse(rotation), normal);
  const first = extent(rotation, normal);
  let [sum, total] = [ZERO, 0];
  for (const corner of BALL_CORNERS) {
    const pressure = Math.max(0, BEDDING - first - dot(corner, local));
    sum = add(sum, scale(corner, pressure));
    total += pressure;
  }
  const middle = rotate(rotation, scale(sum, 1 / total));
  return subtract(middle, scale(normal, dot(middle, normal)));
}

/** How a blow launches the ball from this rotation. Corners struck off centre spin it and push it off its line. */
export function strike(rotation: Quaternion, { aim, rise, lean, speed, spin }: Blow): Launch {
  const normal = faceNormal(aim, rise);
  const lever = leverOf(rotation, normal);
  const ahead = speed * (1 - SIDESPIN.cost * spin ** 2);
  const push = ((1 + RESTITUTION) * ahead * Math.cos(lean)) / (1 + dot(lever, lever) / INERTIA);
  const pressing = scale(unit(subtract(normal, scale(lever, 1 / (FOOT.radius + MEAN_RADIUS)))), push);
  const rubbing = scale(faceNormal(aim, rise - Math.PI / 2), GRIP * ahead * Math.sin(lean));
  const free = add(pressing, rubbing);
  const turning = scale(
    add(cross(lever, scale(normal, push)), cross(scale(normal, -MEAN_RADIUS), rubbing)),
    1 / INERTIA,
  );
  const lifted = clamp(Math.asin(free.y / length(free)) / FREE_LOFT, 0, 1);
  return {
    velocity: { ...free, y: Math.max(0, free.y) },
    spin: vector(turning.x * lifted, turning.y + (SIDESPIN.rim * speed * spin) / MEAN_RADIUS, turning.z * lifted),
  };
}

/** The angle of the swinging leg when its foot reaches the nearest corner of the ball. */
export function meetingAngle(ball: Pose, { aim, gap, foot }: Stance): number {
  const { lean } = FOOT_TRAITS[foot];
  const [behind, below] = [ballAheadOfHip(gap), LEG.hip.y - ball.position.y];
  const riseFor = (reach: number): number =>
    Math.asin((LEG.length * Math.sin(lean) - reach) / Math.hypot(behind, below)) + Math.atan2(behind, below);
  return riseFor(extent(ball.rotation, faceNormal(aim, riseFor(MEAN_RADIUS)))) - lean;
}

export function blowOf(ball: Pose, stance: Stance, power: number): Blow {
  const { lean, spin } = FOOT_TRAITS[stance.foot];
  const rise = meetingAngle(ball, stance) + lean;
  return {
    aim: stance.aim,
    rise,
    lean,
    speed: footSpeed(power),
    spin: spin * clamp(stance.offset / MAX_OFFSET, -1, 1),
  };
}
