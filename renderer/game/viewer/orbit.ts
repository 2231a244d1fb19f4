import { BOARD } from '../../../core/game/table/dimensions.ts';
import { clamp, type Spot, stepFrom, subtract, type Vector, vector } from '../../../core/game/table/space.ts';
import type { CameraView } from '../scene/camera/framing.ts';

/** Where the free camera stands, as seen from the ball. */
export type Orbit = Pick<CameraView, 'yaw' | 'pitch' | 'distance'>;

/** A change of orbit: `right` and `up` are radians, and `closer` divides the distance. */
export interface OrbitMove {
  readonly right?: number;
  readonly up?: number;
  readonly closer?: number;
}

const LENS = 0.6;
const PITCH = { least: 0.03, most: 1.5 } as const;
const DISTANCE = { least: 8, most: 120 } as const;

/** The camera leaves out whatever is nearer than a centimetre, so it keeps this far from the felt and the rails. */
const CLEARANCE = 1.6;
/** It starts to rise this far from a rail, so that it glides over it. */
const RAMP = 10;
/** Outside the rails it goes on rising by this slope, to look over them. */
const SLOPE_OUTSIDE = 0.16;

export const moved = ({ yaw, pitch, distance }: Orbit, { right = 0, up = 0, closer = 1 }: OrbitMove): Orbit => ({
  yaw: yaw - right,
  pitch: clamp(pitch + up, PITCH.least, PITCH.most),
  distance: clamp(distance / closer, DISTANCE.least, DISTANCE.most),
});

/** The orbit of a camera that stands at `eye` and turns to the ball. */
export function orbitFrom(eye: Vector, ball: Vector): Orbit {
  const { x, y, z } = subtract(ball, eye);
  return moved({ yaw: Math.atan2(z, x), pitch: Math.atan2(-y, Math.hypot(x, z)), distance: Math.hypot(x, y, z) }, {});
}

function lowestEye({ x, z }: Spot): number {
  const outside = Math.max(Math.abs(x) - BOARD.length / 2, Math.abs(z) - BOARD.width / 2) + CLEARANCE;
  return CLEARANCE + BOARD.railHeight * clamp(1 + outside / RAMP, 0, 1) + SLOPE_OUTSIDE * Math.max(0, outside);
}

/** The view of the ball from that orbit, lifted where it would touch the felt or a rail. */
export function orbitView({ yaw, pitch, distance }: Orbit, ball: Vector): CameraView {
  const focus = vector(ball.x, Math.max(0, ball.y), ball.z);
  const back = distance * Math.cos(pitch);
  const rise = Math.max(distance * Math.sin(pitch), lowestEye(stepFrom(focus, yaw, -back)) - focus.y);
  return { yaw, pitch: Math.atan2(rise, back), distance: Math.hypot(rise, back), lens: LENS, focus };
}
