import {
  above,
  add,
  cross,
  dot,
  type Spot,
  scale,
  subtract,
  type Vector,
  vector,
} from '../../../../core/game/table/space.ts';

/** Shares of the picture's height that something else covers. */
export interface Margins {
  readonly top: number;
  readonly bottom: number;
}

export interface Picture extends Margins {
  readonly aspect: number;
}

export interface Angle {
  /** The heading that the camera looks along. */
  readonly yaw: number;
  /** How far it looks down. */
  readonly pitch: number;
  /** The field of view from top to bottom. */
  readonly lens: number;
}

export interface CameraView extends Angle {
  /** The point in the middle of the picture. */
  readonly focus: Vector;
  readonly distance: number;
}

/** The share of the picture's width that is used, which leaves a little air at the sides. */
const WIDTH_USED = 0.975;

/** The corners of a square round a spot, on the felt, and a point above its middle. */
export const around = (spot: Spot, reach: number, height: number): Vector[] => [
  ...[-1, 1].flatMap((x) => [-1, 1].map((z) => vector(spot.x + x * reach, 0, spot.z + z * reach))),
  above(spot, height),
];

export function axesOf({ yaw, pitch }: Angle): Record<'ahead' | 'right' | 'up', Vector> {
  const ahead = vector(Math.cos(yaw) * Math.cos(pitch), -Math.sin(pitch), Math.sin(yaw) * Math.cos(pitch));
  const right = vector(-Math.sin(yaw), 0, Math.cos(yaw));
  return { ahead, right, up: cross(right, ahead) };
}

export const eyeOf = (view: CameraView): Vector => subtract(view.focus, scale(axesOf(view).ahead, view.distance));

/** The picture's free part along each screen axis, as slopes against the line of sight. */
function openings(angle: Angle, picture: Picture): { axis: Vector; low: number; high: number }[] {
  const { right, up } = axesOf(angle);
  const slope = Math.tan(angle.lens / 2);
  const side = slope * picture.aspect * WIDTH_USED;
  return [
    { axis: right, low: -side, high: side },
    { axis: up, low: -slope * (1 - 2 * picture.bottom), high: slope * (1 - 2 * picture.top) },
  ];
}

/** The closest view from this angle that has every point in the free part of the picture, centred there. */
export function frame(points: readonly Vector[], angle: Angle, picture: Picture): CameraView {
  const { ahead } = axesOf(angle);
  const limits = openings(angle, picture).map((opening) => ({
    ...opening,
    least: Math.max(...points.map((point) => dot(point, opening.axis) - opening.high * dot(point, ahead))),
    most: Math.min(...points.map((point) => dot(point, opening.axis) - opening.low * dot(point, ahead))),
  }));
  const eyeDepth = Math.min(...limits.map(({ least, most, low, high }) => (most - least) / (high - low)));
  const focusDepth = points.reduce((sum, point) => sum + dot(point, ahead), 0) / points.length;
  const focus = limits.reduce(
    (sum, { axis, least, most, low, high }) => add(sum, scale(axis, (least + most + (low + high) * eyeDepth) / 2)),
    scale(ahead, focusDepth),
  );
  return { ...angle, focus, distance: focusDepth - eyeDepth };
}

/** The same view, drawn back just as far as it takes to have the point in the free part of the picture. */
export function including(view: CameraView, point: Vector, picture: Picture): CameraView {
  const offset = subtract(point, view.focus);
  const depth = dot(offset, axesOf(view).ahead);
  const needed = openings(view, picture).flatMap(({ axis, low, high }) =>
    [low, high].map((slope) => dot(offset, axis) / slope - depth),
  );
  return { ...view, distance: Math.max(view.distance, ...needed) };
}
