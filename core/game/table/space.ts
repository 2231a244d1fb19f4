/**
 * Centimetres, seconds and radians. x runs along the pitch, y up and z across, from the centre spot.
 * A heading of 0 points along +x, and it grows towards +z: to the right, for someone facing along it.
 */

export interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface Quaternion extends Vector {
  readonly w: number;
}

/** A place on the felt. */
export interface Spot {
  readonly x: number;
  readonly z: number;
}

export interface Ring extends Spot {
  readonly radius: number;
}

export interface Pose {
  readonly position: Vector;
  readonly rotation: Quaternion;
}

export interface Box {
  readonly centre: Vector;
  /** Half the size along each axis. */
  readonly half: Vector;
}

export const vector = (x: number, y: number, z: number): Vector => ({ x, y, z });

export const ZERO = vector(0, 0, 0);
export const FORWARD = vector(1, 0, 0);
export const UP = vector(0, 1, 0);
export const RIGHT = vector(0, 0, 1);
export const UNTURNED: Quaternion = { x: 0, y: 0, z: 0, w: 1 };

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** Moves a value towards its target by at most `stride`. */
export const approach = (value: number, target: number, stride: number): number =>
  Math.abs(target - value) <= stride ? target : value + Math.sign(target - value) * stride;

export const add = (a: Vector, b: Vector): Vector => vector(a.x + b.x, a.y + b.y, a.z + b.z);
export const subtract = (a: Vector, b: Vector): Vector => vector(a.x - b.x, a.y - b.y, a.z - b.z);
export const scale = (a: Vector, factor: number): Vector => vector(a.x * factor, a.y * factor, a.z * factor);
export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y + a.z * b.z;
export const length = (a: Vector): number => Math.sqrt(dot(a, a));
export const unit = (a: Vector): Vector => scale(a, 1 / length(a));
export const cross = (a: Vector, b: Vector): Vector =>
  vector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);

export const distance = (a: Spot, b: Spot): number => Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);
export const headingTo = (from: Spot, to: Spot): number => Math.atan2(to.z - from.z, to.x - from.x);

/** The same angle, between -π and π. */
export const wrapAngle = (angle: number): number => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));

/** The spot that lies `ahead` along a heading and `right` of it. */
export function stepFrom(spot: Spot, heading: number, ahead: number, right = 0): Spot {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return { x: spot.x + cos * ahead - sin * right, z: spot.z + sin * ahead + cos * right };
}

export const above = (spot: Spot, height: number): Vector => vector(spot.x, height, spot.z);

export function turnAbout(axis: Vector, angle: number): Quaternion {
  const sin = Math.sin(angle / 2);
  return { x: axis.x * sin, y: axis.y * sin, z: axis.z * sin, w: Math.cos(angle / 2) };
}

/** Turns +x to point along the heading. */
export const turnToHeading = (heading: number): Quaternion => turnAbout(UP, -heading);

/** The turn `inner`, followed by `outer`. */
export function combine(outer: Quaternion, inner: Quaternion): Quaternion {
  const { x, y, z } = add(add(scale(inner, outer.w), scale(outer, inner.w)), cross(outer, inner));
  return { x, y, z, w: outer.w * inner.w - dot(outer, inner) };
}

export const inverse = ({ x, y, z, w }: Quaternion): Quaternion => ({ x: -x, y: -y, z: -z, w });

/** Written out, since every slice of every step comes through here. */
export function rotate({ x, y, z, w }: Quaternion, point: Vector): Vector {
  const tx = 2 * (y * point.z - z * point.y);
  const ty = 2 * (z * point.x - x * point.z);
  const tz = 2 * (x * point.y - y * point.x);
  return vector(
    point.x + w * tx + y * tz - z * ty,
    point.y + w * ty + z * tx - x * tz,
    point.z + w * tz + x * ty - y * tx,
  );
}

/** A point given in the frame of a pose, in the table's frame. */
export const toTable = (pose: Pose, point: Vector): Vector => add(pose.position, rotate(pose.rotation, point));

type Span = readonly [number, number];

/** The box that covers a span of each axis. */
export const spanning = ([x0, x1]: Span, [y0, y1]: Span, [z0, z1]: Span): Box => ({
  centre: vector((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2),
  half: vector(Math.abs(x1 - x0) / 2, Math.abs(y1 - y0) / 2, Math.abs(z1 - z0) / 2),
});

export function distanceToBox(point: Vector, { centre, half }: Box): number {
  const x = Math.max(0, Math.abs(point.x - centre.x) - half.x);
  const y = Math.max(0, Math.abs(point.y - centre.y) - half.y);
  const z = Math.max(0, Math.abs(point.z - centre.z) - half.z);
  return Math.sqrt(x * x + y * y + z * z);
}

/** The pose a share of the way from one to another. */
export function between(from: Pose, to: Pose, share: number): Pose {
  const [a, b] = [from.rotation, to.rotation];
  const weight = dot(a, b) + a.w * b.w < 0 ? -share : share;
  const axis = add(scale(a, 1 - share), scale(b, weight));
  const w = a.w * (1 - share) + b.w * weight;
  const norm = Math.sqrt(dot(axis, axis) + w * w);
  return {
    position: add(from.position, scale(subtract(to.position, from.position), share)),
    rotation: { ...scale(axis, 1 / norm), w: w / norm },
  };
}

export const boxCorners = ({ centre, half }: Box): Vector[] =>
  [-1, 1].flatMap((x) =>
    [-1, 1].flatMap((y) => [-1, 1].map((z) => add(centre, vector(x * half.x, y * half.y, z * half.z)))),
  );
