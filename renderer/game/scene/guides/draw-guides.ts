import { BALL_RADIUS } from '../../../../core/game/table/ball.ts';
import { BOARD, type End, HALF_LENGTH, PENALTY_AREA } from '../../../../core/game/table/dimensions.ts';
import { reachOutline } from '../../../../core/game/table/keeping.ts';
import { type Ring, type Spot, stepFrom, type Vector } from '../../../../core/game/table/space.ts';
import type { Quads } from '../drawing/quads.ts';
import { arc, onFelt, type Pen, stroke, strokeCorners } from '../drawing/strokes.ts';
import type { Guides } from './guides.ts';

export const WHITE = '#ffffff';
export const GOLD = '#ffd23f';
export const SKY = '#bfeaff';
const ALARM = '#ff5247';
export const SHADE = '#06170c';

const MOST_PATH_POINTS = 120;

/** A dark edge lets a line of any colour read against the felt and its markings. */
export function outlined(quads: Quads, points: readonly Vector[], pen: Pen): void {
  stroke(quads, points, { ...pen, colour: SHADE, width: pen.width * 1.9, opacity: 0.45 * (pen.opacity ?? 1) });
  stroke(quads, points, pen);
}

/** An arrowhead with its tip at a spot. */
export function chevron(quads: Quads, tip: Spot, heading: number, size: number, pen: Pen): void {
  const points = [stepFrom(tip, heading, -size, -size), tip, stepFrom(tip, heading, -size, size)];
  strokeCorners(quads, points, { ...pen, colour: SHADE, width: pen.width * 1.9, opacity: 0.45 });
  strokeCorners(quads, points, pen);
}

const isOnFelt = ({ x, z }: Spot): boolean => Math.abs(x) < BOARD.length / 2 && Math.abs(z) < BOARD.width / 2;

function stretchesOnFelt(points: readonly Vector[]): Vector[][] {
  const stretches: Vector[][] = [[]];
  for (const point of points) {
    if (isOnFelt(point)) stretches.at(-1)?.push(point);
    else stretches.push([]);
  }
  return stretches.filter((stretch) => stretch.length > 1);
}

export function drawPath(quads: Quads, path: readonly Vector[], eye: Vector, unit: number): void {
  const end = path.at(-1);
  if (!end) return;
  const stride = Math.ceil(path.length / MOST_PATH_POINTS);
  const points = [...path.filter((_, index) => index % stride === 0), end];
  stroke(quads, points.map(onFelt), { colour: SHADE, width: 0.4 * unit, opacity: 0.3 });
  stroke(quads, points, { colour: WHITE, width: 0.45 * unit, dash: 1.1, eye });
  outlined(quads, arc(end, BALL_RADIUS * 1.5), { colour: WHITE, width: 0.25 * unit });
}

/** Dashed while the wall keeps its distance, and solid when it does not. */
function drawWallLimit(quads: Quads, limit: Ring, breached: boolean, unit: number): void {
  const pen: Pen = breached
    ? { colour: ALARM, width: 0.5 * unit }
    : { colour: SKY, width: 0.3 * unit, dash: 2, opacity: 0.9 };
  for (const stretch of stretchesOnFelt(arc(limit, limit.radius))) stroke(quads, stretch, pen);
}

function drawCross(quads: Quads, at: Spot, unit: number): void {
  const pen: Pen = { colour: ALARM, width: 0.6 * unit };
  outlined(quads, arc(at, 4.4), pen);
  for (const heading of [Math.PI / 4, -Math.PI / 4]) {
    outlined(
      quads,
      [-4.2, 4.2].map((ahead) => onFelt(stepFrom(at, heading, ahead))),
      pen,
    );
  }
}

function drawHatchedArea(quads: Quads, end: End): void {
  const { width, depth } = PENALTY_AREA;
  for (let start = -depth + 2; start < width; start += 3) {
    const at = (out: number): Vector => onFelt({ x: end * (HALF_LENGTH - out), z: start + out - width / 2 });
    const stripe = [at(Math.max(0, -start)), at(Math.min(depth, width - start))];
    stroke(quads, stripe, { colour: SHADE, width: 0.5, opacity: 0.16 });
  }
}

function drawKeeperReach(quads: Quads, end: End, mayPlay: boolean, unit: number): void {
  const pen: Pen = mayPlay
    ? { colour: SKY, width: 0.4 * unit }
    : { colour: SKY, width: 0.22 * unit, dash: 0.9, opacity: 0.6 };
  strokeCorners(quads, reachOutline(end), pen);
}

function drawTarget(quads: Quads, target: Ring, unit: number): void {
  stroke(quads, arc(target, target.radius / 2), { colour: GOLD, width: target.radius, opacity: 0.16 });
  outlined(quads, arc(target, target.radius), { colour: GOLD, width: 0.4 * unit });
}

/** `unit` is a length that looks the same size from any camera, about a hundredth of the picture's height. */
export function drawDefence(quads: Quads, guides: Guides, unit: number): void {
  if (guides.noWallAt) drawHatchedArea(quads, guides.noWallAt);
  if (guides.keeperReach) drawKeeperReach(quads, guides.keeperReach.end, guides.keeperReach.mayPlay, unit);
  if (guides.wallLimit) drawWallLimit(quads, guides.wallLimit, guides.wallLimit.breached, unit);
  if (guides.badWall) drawCross(quads, guides.badWall, unit);
  for (const target of guides.targets ?? []) drawTarget(quads, target, unit);
}
