import type { ReactElement } from 'react';
import { type BufferGeometry, MathUtils, type Vector3 } from 'three';
import {
  BOARD,
  CENTRE_SPOT,
  ENDS,
  type End,
  GOAL_AREA,
  HALF_LENGTH,
  HALF_WIDTH,
  PENALTY_AREA,
  PENALTY_DISTANCE,
  PITCH,
  penaltySpot,
} from '../../../../core/game/table/dimensions.ts';
import type { Spot } from '../../../../core/game/table/space.ts';
import { IN_CLOSE_UP, orderOf } from '../drawing/layers.ts';
import { lampPool, TO_LAMP } from '../drawing/light.ts';
import { strokeMaterial } from '../drawing/materials.ts';
import { Quads } from '../drawing/quads.ts';
import { arc, type Pen, stroke, strokeCorners } from '../drawing/strokes.ts';
import { useDisposable } from '../drawing/use-disposable.ts';
import { merge, paint } from '../shapes/paint.ts';
import { evenly, mirrored, sheet } from '../shapes/sheets.ts';
import { Surface } from './surface.tsx';
import { FELT, GREY_GAIN } from './textures.ts';

const GREENS = { light: '#3a9a48', dark: '#318c40', surround: '#27763a' } as const;
const STRIPES = 14;
const FELT_TILE = [26, 26] as const;

/** The shade beside a rail: a dark seam everywhere, and a shadow where the rail stands towards the lamp. */
function railShade(along: number, half: number, towardsLamp: number): number {
  const gap = half - Math.abs(along);
  const shadowLength = Math.max(0, (Math.sign(along) * towardsLamp * BOARD.railHeight) / TO_LAMP.y);
  const shadow = shadowLength > 0 ? 1 - MathUtils.smoothstep(gap, shadowLength - 0.6, shadowLength + 0.9) : 0;
  return (1 - 0.26 * Math.exp(-gap / 1.1)) * (1 - 0.27 * shadow);
}

const lightOnFelt = ({ x, z }: Vector3): number =>
  GREY_GAIN *
  1.04 *
  lampPool(x, z) *
  railShade(x, BOARD.length / 2, TO_LAMP.x) *
  railShade(z, BOARD.width / 2, TO_LAMP.z);

function feltShape(): BufferGeometry {
  const patch = (xs: number[], zs: number[], green: string): BufferGeometry =>
    paint(sheet(xs, zs, 0, FELT_TILE), green, lightOnFelt);
  const upToRail = (line: number, rail: number): number[] => [
    line,
    ...[3.2, 2.4, 1.6, 0.8, 0].map((gap) => rail - gap),
  ];
  const stripeEdges = evenly(-HALF_LENGTH, HALF_LENGTH, STRIPES);
  const across = evenly(-HALF_WIDTH, HALF_WIDTH, 8);
  const ends = mirrored(upToRail(HALF_LENGTH, BOARD.length / 2));
  const sides = mirrored(upToRail(HALF_WIDTH, BOARD.width / 2));
  const halves = (values: number[]): number[][] => [values.filter((at) => at < 0), values.filter((at) => at > 0)];
  const wholeLength = [...new Set([...ends, ...stripeEdges])].sort((a, b) => a - b);
  return merge([
    ...stripeEdges
      .slice(1)
      .map((_, stripe) =>
        patch(stripeEdges.slice(stripe, stripe + 2), across, stripe % 2 ? GREENS.dark : GREENS.light),
      ),
    ...halves(ends).map((xs) => patch(xs, across, GREENS.surround)),
    ...halves(sides).map((zs) => patch(wholeLength, zs, GREENS.surround)),
  ]);
}

const CHALK: Pen = { colour: '#f6f8ee', width: PITCH.lineWidth, opacity: 0.97 };
/** Markings are measured to a line's outer edge, and a stroke follows its middle. */
const INSET = PITCH.lineWidth / 2;

function markSpot(quads: Quads, spot: Spot): void {
  stroke(quads, arc(spot, 0.22), { ...CHALK, width: 0.44 });
}

function markHalf(quads: Quads, end: End): void {
  const goalLine = end * (HALF_LENGTH - INSET);
  const openBox = (fromX: number, toX: number, width: number): Spot[] => {
    const z = width / 2 - INSET;
    return [
      { x: fromX, z },
      { x: toX, z },
      { x: toX, z: -z },
      { x: fromX, z: -z },
    ];
  };
  strokeCorners(quads, openBox(0, goalLine, PITCH.width), CHALK);
  for (const { depth, width } of [PENALTY_AREA, GOAL_AREA]) {
    strokeCorners(quads, openBox(goalLine, end * (HALF_LENGTH - depth + INSET), width), CHALK);
  }
  const infield = end === 1 ? Math.PI : 0;
  const spread = Math.acos((PENALTY_AREA.depth - PENALTY_DISTANCE) / PITCH.circleRadius);
  stroke(quads, arc(penaltySpot(end), PITCH.circleRadius - INSET, infield - spread, infield + spread), CHALK);
  markSpot(quads, penaltySpot(end));
  for (const side of [-1, 1]) {
    const corner = { x: goalLine, z: side * (HALF_WIDTH - INSET) };
    stroke(
      quads,
      arc(corner, PITCH.cornerRadius - PITCH.lineWidth, infield, infield + (end * side * Math.PI) / 2),
      CHALK,
    );
  }
}

function markingsShape(): Quads {
  const quads = new Quads(400);
  return quads.rewrite(() => {
    for (const end of ENDS) markHalf(quads, end);
    strokeCorners(
      quads,
      [-1, 1].map((side) => ({ x: 0, z: side * (HALF_WIDTH - INSET) })),
      CHALK,
    );
    stroke(quads, arc(CENTRE_SPOT, PITCH.circleRadius - INSET), CHALK);
    markSpot(quads, CENTRE_SPOT);
  });
}

export function Pitch(): ReactElement {
  const markings = useDisposable(markingsShape, []);
  const chalk = useDisposable(strokeMaterial, []);
  return (
    <>
      <Surface shape={feltShape} artwork={FELT} finish="felt" layer="felt" layers-mask={IN_CLOSE_UP} />
      <mesh geometry={markings} material={chalk} renderOrder={orderOf('markings')} layers-mask={IN_CLOSE_UP} />
    </>
  );
}
