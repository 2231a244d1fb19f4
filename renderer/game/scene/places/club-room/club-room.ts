import { type BufferGeometry, Color, Vector3 } from 'three';
import { type Light, lamp } from '../../drawing/light.ts';
import { bake } from '../../shapes/paint.ts';
import { evenly } from '../../shapes/sheets.ts';
import { GREY_GAIN, WOOD } from '../../table/textures.ts';
import { feltOf } from '../building/felt.ts';
import { legs } from '../building/parts.ts';
import { furniture, onTable } from '../building/props.ts';
import {
  atWall,
  besideTable,
  floorShape,
  type Glow,
  glowsOf,
  roomLight,
  TO_WALL,
  underTable,
  WALLS,
  wallsShape,
} from '../building/room.ts';
import { type Hoarding, hoardings, litTable, rails, tableTop } from '../building/table.ts';
import { chair, door, otherTable, pencil } from '../building/things.ts';
import type { PlaceLook } from '../place.ts';
import { HOARDING, PANELLING, PARQUET } from './artwork.ts';
import {
  beerMat,
  bench,
  counter,
  DARK_WOOD,
  lampTable,
  nightWindow,
  noticeBoard,
  OAK,
  pennants,
  sag,
  scorePad,
  stool,
  teamPhoto,
  trophyCabinet,
} from './things.ts';

// A club's evening: one warm lamp low over a beech board, and the bar and the trophies in the dusk round it.

const LIGHT: Light = {
  lamps: [lamp([-0.5, 1, 0.4], [1.04, 0.83, 0.54], 0.56, 0.24), lamp([0.85, 0.25, -0.45], [0.26, 0.22, 0.2], 0, 0.16)],
  above: new Color(0.27, 0.26, 0.26),
  below: new Color(0.13, 0.16, 0.09),
  pool: (x, z) => 1 / (1 + (((x + 3) / 70) ** 2 + (z / 50) ** 2) ** 1.4),
};

const WARM = [1, 0.68, 0.36] as const;
const SMALL_LAMPS = [
  atWall('left', -175, 88, 70),
  atWall('left', 175, 88, 70),
  atWall('near', 235, 88, 60),
  atWall('right', 245, 88, 60),
];

const ROOM_LIGHT = roomLight(
  [0.07, 0.075, 0.085],
  [
    { at: new Vector3(0, 70, 0), colour: [1.2, 0.95, 0.65], reach: 190 },
    { at: atWall('far', 0, 125, 75), colour: [1.7, 1.3, 0.8], reach: 95 },
    { at: atWall('right', -30, 135, 50), colour: [1.7, 1.2, 0.7], reach: 110 },
    { at: atWall('right', -30, 66, 115), colour: WARM, reach: 70 },
    { at: atWall('near', -90, 150, 70), colour: [1.5, 1.3, 0.9], reach: 100 },
    { at: atWall('left', 0, 150, 50), colour: WARM, reach: 90 },
    ...SMALL_LAMPS.map((at) => ({ at, colour: [1.5, 1, 0.5] as const, reach: 75 })),
    ...[-185, 185].map((along) => ({
      at: atWall('far', along, 130, 40),
      colour: [0.12, 0.24, 0.45] as const,
      reach: 120,
    })),
  ],
);

const glows = (): Glow[] => [
  ...WALLS.flatMap((wall) =>
    evenly(45 - TO_WALL, TO_WALL - 65, 25).map((along, bulb) => ({
      at: atWall(wall, along, 124 - sag(along), 46),
      colour: '#ffc070',
      bulb: 2.6,
      halo: 13,
      strength: 0.7 + 0.25 * Math.sin(bulb * 2.4),
    })),
  ),
  ...SMALL_LAMPS.map((at) => ({ at, colour: '#ffa850', bulb: 0, halo: 48, strength: 0.8 })),
];

const WALNUT = '#6a4229';
const board = (along: number): Hoarding => [along, 19.6, 0, 1];
const seat = chair(DARK_WOOD, OAK);

function parquetShape(): BufferGeometry {
  const floor = floorShape('#7c5636', 130);
  const uv = floor.getAttribute('uv');
  // Herringbone runs at a slant to the walls.
  for (let at = 0; at < uv.count; at++) uv.setXY(at, uv.getX(at) + uv.getY(at), uv.getX(at) - uv.getY(at));
  return bake(floor, (at, normal) => ROOM_LIGHT(at, normal).multiplyScalar(besideTable(at)), GREY_GAIN);
}

export const CLUB_ROOM: PlaceLook = {
  light: LIGHT,
  ceiling: '#171a16',
  board: { colours: ['#379649', '#2e8840'], fields: [14, 1], surround: '#27783b', rails: '#f4c690' },
  tableFor: (board) => [
    feltOf(LIGHT, { ...board, grain: 8 }),
    {
      shape: () => litTable(LIGHT, [rails(board.rails, 0.45), tableTop(WALNUT, 15, 4)], GREY_GAIN),
      artwork: WOOD,
      finish: 'varnish',
      layer: 'table',
    },
  ],
  pieces: [
    {
      shape: () => litTable(LIGHT, [hoardings(2.8, [-37, 0, 37].map(board), [-24, 24].map(board))], 1.4),
      artwork: HOARDING,
      finish: 'print',
      layer: 'solids',
    },
    ...onTable(
      [
        [scorePad, -22, -50.5, 0.08],
        [pencil('#e0b02c', 13), -4, -50, 0.3],
        [beerMat('#a3302a'), 42, -50.5, 0],
        [beerMat('#24503c'), -72, 22, 0],
        [beerMat('#a3302a'), 72, -26, 0],
        [beerMat('#24503c'), 30, 50.5, 0],
      ],
      LIGHT,
    ),
    underTable(() => legs(138, 94, 74, 7, WALNUT), ROOM_LIGHT),
    ...furniture(
      {
        far: [
          [pennants, 0, 0],
          [trophyCabinet, 0, 20],
          [nightWindow, -185, 0],
          [nightWindow, 185, 0],
          [seat, -160, 90, 0.4],
          [seat, 150, 110, -0.5],
        ],
        left: [
          [pennants, 0, 0],
          [bench, 0, 26],
          [noticeBoard, 0, 0],
          [lampTable, -175, 70],
          [lampTable, 175, 70],
          [teamPhoto, -140, 0],
          [teamPhoto, 140, 0],
          [nightWindow, -250, 0],
          [seat, 235, 105, -0.9],
          [seat, -120, 120, 0.3],
        ],
        near: [
          [pennants, 0, 0],
          [otherTable(DARK_WOOD, '#d9ae78', '#2f8f44'), -90, 62],
          [nightWindow, -90, 0],
          [door(OAK, DARK_WOOD), 100, 0],
          [lampTable, 235, 60],
          [teamPhoto, 235, 0],
          [teamPhoto, -215, 0],
          [seat, -205, 70, 0.6],
        ],
        right: [
          [pennants, 0, 0],
          [counter, -30, 52],
          [stool, -115, 120],
          [stool, -40, 124, 0.4],
          [stool, 45, 118, 0.9],
          [lampTable, 245, 60],
          [teamPhoto, 165, 0],
          [nightWindow, -245, 0],
        ],
      },
      ROOM_LIGHT,
    ),
    { shape: parquetShape, artwork: PARQUET, finish: 'matt', layer: 'room' },
    { shape: () => bake(wallsShape(55), ROOM_LIGHT), artwork: PANELLING, finish: 'matt', layer: 'room' },
    glowsOf(glows),
  ],
};
