import type { ReactElement } from 'react';
import {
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
import { strokeMaterial } from '../drawing/materials.ts';
import { Quads } from '../drawing/quads.ts';
import { arc, type Pen, stroke, strokeCorners } from '../drawing/strokes.ts';
import { useDisposable } from '../drawing/use-disposable.ts';

const CHALK: Pen = { colour: '#f6f8ee', width: PITCH.lineWidth, opacity: 0.9 };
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

export function Markings(): ReactElement {
  const markings = useDisposable(markingsShape, []);
  const chalk = useDisposable(strokeMaterial, []);
  return <mesh geometry={markings} material={chalk} renderOrder={orderOf('markings')} layers-mask={IN_CLOSE_UP} />;
}
