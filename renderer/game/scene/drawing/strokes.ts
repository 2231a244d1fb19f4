import {
  above,
  add,
  cross,
  length,
  type Spot,
  scale,
  stepFrom,
  subtract,
  UP,
  type Vector,
} from '../../../../core/game/table/space.ts';
import { rgb } from '../shapes/paint.ts';
import type { Four, Quads } from './quads.ts';

export interface Pen {
  readonly colour: string;
  readonly width: number;
  readonly opacity?: number;
  /** The length of one dash with its gap. */
  readonly dash?: number;
  /** Thins and fades the line along its way, which runs from 0 to 1. */
  readonly taper?: (way: number) => number;
  /** Turns the line to face this point. Without it the line lies flat. */
  readonly eye?: Vector;
}

/** Room beside a line for its smoothed edge. */
const FRINGE = 0.22;

/** Marks lie this far above the felt: enough for the depth buffer, too little to see. */
const ON_FELT = 0.02;

export function stroke(quads: Quads, points: readonly Vector[], pen: Pen): void {
  const { r, g, b } = rgb(pen.colour);
  let along = 0;
  points.forEach((point, index) => {
    const before = points[index - 1] ?? point;
    const strength = pen.taper?.(index / (points.length - 1)) ?? 1;
    const half = (pen.width / 2) * (0.35 + 0.65 * strength);
    const reach = half + FRINGE;
    const across = cross(subtract(points[index + 1] ?? point, before), pen.eye ? subtract(pen.eye, point) : UP);
    const offset = scale(across, reach / (length(across) || 1));
    const ink: Four = [r, g, b, (pen.opacity ?? 1) * strength];
    along += length(subtract(point, before));
    const quadsMeeting = Number(index > 0) + Number(index < points.length - 1);
    for (let quad = 0; quad < quadsMeeting; quad++) {
      quads.corner(subtract(point, offset), [-reach, half, along, pen.dash ?? 0], ink);
      quads.corner(add(point, offset), [reach, half, along, pen.dash ?? 0], ink);
    }
  });
}

export const onFelt = (spot: Spot): Vector => above(spot, ON_FELT);

/** Points on the felt round a centre, between two headings; a whole circle by default. */
export function arc(centre: Spot, radius: number, from = 0, to = 2 * Math.PI): Vector[] {
  const pieces = Math.ceil((Math.abs(to - from) / Math.PI) * (10 + 10 * Math.sqrt(radius)));
  return Array.from({ length: pieces + 1 }, (_, piece) =>
    onFelt(stepFrom(centre, from + ((to - from) * piece) / pieces, radius)),
  );
}

/** Straight lines from corner to corner, each drawn on by half its width so that the corners are square. */
export function strokeCorners(quads: Quads, corners: readonly Spot[], pen: Pen): void {
  corners.forEach((corner, index) => {
    const next = corners[index + 1];
    if (!next) return;
    const span = subtract(onFelt(next), onFelt(corner));
    const extra = scale(span, pen.width / 2 / length(span));
    stroke(quads, [subtract(onFelt(corner), extra), add(onFelt(next), extra)], pen);
  });
}
