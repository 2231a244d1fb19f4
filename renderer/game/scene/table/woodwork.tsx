import type { ReactElement } from 'react';
import { BoxGeometry, type BufferGeometry, type Vector3 } from 'three';
import { BOARD } from '../../../../core/game/table/dimensions.ts';
import { brightnessFacing, lampPool } from '../drawing/light.ts';
import { merge, paint } from '../shapes/paint.ts';
import { mitredFrame, type ProfilePoint } from '../shapes/sheets.ts';
import { Surface } from './surface.tsx';
import { GREY_GAIN, WOOD } from './textures.ts';

const BEECH = '#e9bb80';
const WALNUT = '#6a4229';

/** The table that the board lies on. */
export const TABLE = { top: -1.6, overhang: 13, thickness: 3.5, floor: -76 } as const;

const { railHeight, railThickness } = BOARD;
const TABLE_EDGE = railThickness + TABLE.overhang;

const RAIL: readonly ProfilePoint[] = [
  [0, 0],
  [0, 1],
  [0, railHeight - 0.45],
  [0.1, railHeight - 0.13],
  [0.42, railHeight],
  [railThickness - 0.42, railHeight],
  [railThickness - 0.1, railHeight - 0.13],
  [railThickness, railHeight - 0.45],
  [railThickness, 0],
  [railThickness, TABLE.top],
];

const TABLE_TOP: readonly ProfilePoint[] = [
  ...[0, 0.8, 2.2, 4.5].map((gap): ProfilePoint => [railThickness + gap, TABLE.top]),
  [TABLE_EDGE - 1.2, TABLE.top],
  [TABLE_EDGE - 0.8, TABLE.top],
  [TABLE_EDGE - 0.2, TABLE.top - 0.25],
  [TABLE_EDGE, TABLE.top - 0.9],
  [TABLE_EDGE, TABLE.top - TABLE.thickness],
];

const lit = (at: Vector3, normal: Vector3): number => GREY_GAIN * lampPool(at.x, at.z) * brightnessFacing(normal);

/** How far outside the rails' inner edge a point lies. */
export const beyondFelt = (x: number, z: number): number =>
  Math.max(Math.abs(x) - BOARD.length / 2, Math.abs(z) - BOARD.width / 2);

function woodworkShape(): BufferGeometry {
  const rails = paint(
    mitredFrame(BOARD.length, BOARD.width, RAIL),
    BEECH,
    (at, normal) => 1.1 * lit(at, normal) * (at.y <= 0 && normal.y < 0.5 ? 0.8 : 1),
  );
  const top = paint(
    mitredFrame(BOARD.length, BOARD.width, TABLE_TOP),
    WALNUT,
    (at, normal) => lit(at, normal) * (1 - 0.6 * Math.exp((railThickness - beyondFelt(at.x, at.z)) / 1.8)),
  );
  const legHeight = TABLE.top - TABLE.thickness - TABLE.floor;
  const legs = [-1, 1].flatMap((x) =>
    [-1, 1].map((z) =>
      new BoxGeometry(legHeight, 7, 7)
        .rotateZ(Math.PI / 2)
        .translate(x * (BOARD.length / 2 + 5), TABLE.floor + legHeight / 2, z * (BOARD.width / 2 + 5)),
    ),
  );
  return merge([rails, top, ...legs.map((leg) => paint(leg, WALNUT, (at, normal) => 0.55 * lit(at, normal)))]);
}

/** The board's wooden rails and the table under it. */
export function Woodwork(): ReactElement {
  return <Surface shape={woodworkShape} artwork={WOOD} finish="varnish" layer="furniture" />;
}
