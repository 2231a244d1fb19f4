import type { ReactElement } from 'react';
import { BoxGeometry, type BufferGeometry, MathUtils, PlaneGeometry, type Vector3 } from 'three';
import { BOARD } from '../../../core/table/dimensions.ts';
import { brightnessFacing, lampPool } from '../drawing/light.ts';
import { merge, paint } from '../shapes/paint.ts';
import { evenly, mirrored, mitredFrame, type ProfilePoint, sheet } from '../shapes/sheets.ts';
import { CLUB_WALL } from './club-wall.ts';
import { Surface } from './surface.tsx';
import { GREY_GAIN, PARQUET, WOOD } from './textures.ts';

const BEECH = '#e9bb80';
const WALNUT = '#6a4229';

/** The table that the board lies on. */
const TABLE = { top: -1.6, overhang: 13, thickness: 3.5, floor: -76 } as const;
const ROOM = { half: 340, height: 255 } as const;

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
const beyondFelt = (x: number, z: number): number =>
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

function floorShape(): BufferGeometry {
  const lines = mirrored([...evenly(10, 190, 9), 250, ROOM.half]);
  return paint(sheet(lines, lines, TABLE.floor, [150, 150]), '#3d2e24', ({ x, z }) => {
    const outsideShadow = MathUtils.smoothstep(beyondFelt(x - 14, z + 10), 0, 55);
    return GREY_GAIN * (0.25 + 0.75 * lampPool(x / 1.6, z / 1.6)) * (0.4 + 0.6 * outsideShadow);
  });
}

function wallsShape(): BufferGeometry {
  const wall = (side: number): BufferGeometry =>
    new PlaneGeometry(2 * ROOM.half, ROOM.height, 2, 1)
      .translate(0, TABLE.floor + ROOM.height / 2, -ROOM.half)
      .rotateY((side * Math.PI) / 2);
  const dimInCorners = ({ x, z }: Vector3): number => 1.1 - (0.45 * Math.min(Math.abs(x), Math.abs(z))) / ROOM.half;
  return paint(merge([0, 1, 2, 3].map(wall)), '#ffffff', dimInCorners);
}

/** The board's wooden rim, the table under it and the club room round it. */
export function Room(): ReactElement {
  return (
    <>
      <Surface shape={woodworkShape} artwork={WOOD} finish="varnish" layer="furniture" />
      <Surface shape={floorShape} artwork={PARQUET} finish="plain" layer="room" />
      <Surface shape={wallsShape} artwork={CLUB_WALL} finish="plain" layer="room" />
    </>
  );
}
