import { type BufferGeometry, Color, MathUtils, Vector3 } from 'three';
import { type Light, lamp } from '../../drawing/light.ts';
import { bake, paint } from '../../shapes/paint.ts';
import { evenly, sheet } from '../../shapes/sheets.ts';
import { GREY_GAIN } from '../../table/textures.ts';
import { feltOf } from '../building/felt.ts';
import { legs } from '../building/parts.ts';
import { furniture, onTable } from '../building/props.ts';
import {
  atWall,
  besideTable,
  floorShape,
  glowsOf,
  type RoomLight,
  roomLight,
  underTable,
  wallsShape,
} from '../building/room.ts';
import { FLOOR, type Hoarding, hoardings, litTable, rails, TABLE_TOP, tableTop } from '../building/table.ts';
import { chair, door, pencil } from '../building/things.ts';
import type { PlaceLook } from '../place.ts';
import { CRAYON_DRAWINGS, DRAWING_COUNT, FLOORBOARDS, GINGHAM, RUG, WALLPAPER } from './artwork.ts';
import {
  biscuits,
  bookcase,
  cat,
  floorLamp,
  gardenWindow,
  picture,
  plant,
  sideboard,
  sofa,
  TEAK,
  toyBlocks,
  WHITE,
} from './things.ts';

// A Sunday afternoon: a painted toy board on the tablecloth, and the sun through the window across it.

const SUN = lamp([0.62, 0.72, -0.66], [1.15, 0.82, 0.4], 0.48, 0.2);

/** The share of the sun that gets through the window to a spot: six panes, drawn out along its rays. */
function throughWindow(x: number, z: number): number {
  const across = x - (z * SUN.towards.x) / SUN.towards.z;
  const inside = (at: number, half: number): number => 1 - MathUtils.smoothstep(Math.abs(at), half - 3, half + 3);
  const bars = [inside(across + 25, 2), inside(across - 17, 2), inside(z + 13, 1.6)];
  return 0.3 + 0.7 * inside(across + 4, 62) * inside(z + 12, 52) * (1 - 0.7 * Math.max(...bars));
}

const LIGHT: Light = {
  lamps: [SUN, lamp([-0.6, 0.5, 0.62], [0.16, 0.16, 0.17], 0, 0.3)],
  above: new Color(0.46, 0.48, 0.53),
  below: new Color(0.19, 0.22, 0.14),
  pool: throughWindow,
};

const LAMP_SHADE = atWall('left', 150, 122, 40);
const DAYLIGHT = [1.25, 1.15, 0.95] as const;

const ROOM_LIGHT = roomLight(
  [0.36, 0.32, 0.27],
  [
    { at: atWall('far', 120, 140, 45), colour: DAYLIGHT, reach: 240 },
    { at: atWall('right', -90, 140, 45), colour: DAYLIGHT, reach: 200 },
    { at: new Vector3(0, 60, 0), colour: [0.6, 0.52, 0.4], reach: 300 },
    { at: LAMP_SHADE, colour: [1.2, 0.8, 0.35], reach: 75 },
  ],
);
const ON_FLOOR: RoomLight = (at, normal) => ROOM_LIGHT(at, normal).multiplyScalar(0.8 * besideTable(at));

const CHECK = 5;

/** The checks run straight across the table, and on down the sides. */
function clothShape(): BufferGeometry {
  const cloth = tableTop('#ffffff', 18, 22);
  const [positions, uv] = [cloth.getAttribute('position'), cloth.getAttribute('uv')];
  const [at, normal] = [new Vector3(), new Vector3()];
  for (let vertex = 0; vertex < uv.count; vertex++) {
    at.fromBufferAttribute(positions, vertex);
    at.addScaledVector(normal.fromBufferAttribute(cloth.getAttribute('normal'), vertex), TABLE_TOP - at.y);
    uv.setXY(vertex, at.x / CHECK, at.z / CHECK);
  }
  return litTable(LIGHT, [cloth], 0.92);
}

function rugShape(): BufferGeometry {
  const rug = sheet(evenly(0, 400, 16), evenly(0, 325, 13), FLOOR + 0.3, [400, 325]).translate(-200, 0, -162.5);
  return bake(paint(rug, '#ffffff'), ON_FLOOR);
}

const drawing = (along: number, number: number): Hoarding => [
  along,
  11.2,
  number / DRAWING_COUNT,
  (number + 1) / DRAWING_COUNT,
];
const seat = chair(TEAK, '#dba334');

export const LIVING_ROOM: PlaceLook = {
  light: LIGHT,
  ceiling: '#b5ab98',
  board: { colours: ['#3a8d3d', '#3a8d3d'], fields: [1, 1], surround: '#3a8d3d', rails: '#2f93a0' },
  tableFor: (board) => [
    feltOf(LIGHT, { ...board, grain: 2.3 }),
    { shape: () => litTable(LIGHT, [rails(board.rails, 0.8)]), finish: 'varnish', layer: 'table' },
  ],
  pieces: [
    { shape: clothShape, artwork: GINGHAM, finish: 'matt', layer: 'table' },
    {
      shape: () =>
        litTable(LIGHT, [hoardings(2.6, [-44, -15, 13, 43].map(drawing), [-29, -15, 16, 30].map(drawing))], 1.25),
      artwork: CRAYON_DRAWINGS,
      finish: 'print',
      layer: 'solids',
    },
    ...onTable(
      [
        [biscuits, -34, -52, 0],
        [biscuits, 73.5, 24, 1],
        [pencil('#d8352a', 8), 22, -49, 0.4],
        [pencil('#2464c8', 9), 31, -52, -0.2],
        [pencil('#e8a810', 7), 26, -55, 0.1],
        [pencil('#2c9a44', 8), -72, -18, 1.2],
        [pencil('#8a3cb0', 8), -75, -25, 2],
        [pencil('#e89a10', 8), -20, 51, 0.3],
      ],
      LIGHT,
    ),
    underTable(() => legs(140, 98, 60, 7, TEAK), ROOM_LIGHT),
    ...furniture(
      {
        far: [
          [gardenWindow, 120, 0],
          [bookcase, -90, 16],
          [bookcase, -205, 16],
          [plant, 280, 50],
          [seat, 10, 150, 0.2],
          [toyBlocks, -110, 135],
        ],
        left: [
          [sofa(3, '#5c7f5a'), 0, 46],
          [cat, 0, 56],
          [floorLamp, 150, 40],
          [picture, -38, 0],
          [picture, 38, 0],
          [plant, -175, 45],
          [picture, 235, 0],
        ],
        near: [
          [sideboard, -70, 24],
          [door(WHITE, '#ddd6c4'), 150, 0],
          [picture, -230, 0],
          [plant, 50, 40],
          [seat, -215, 70, 0.5],
        ],
        right: [
          [gardenWindow, -90, 0],
          [sofa(1, '#dba334'), 85, 56, -0.3],
          [bookcase, 215, 16],
          [picture, 85, 0],
          [toyBlocks, -20, 110, 1],
        ],
      },
      ROOM_LIGHT,
    ),
    { shape: rugShape, artwork: RUG, finish: 'matt', layer: 'furniture' },
    {
      shape: () => bake(floorShape('#c49a66', 170), ON_FLOOR, GREY_GAIN),
      artwork: FLOORBOARDS,
      finish: 'matt',
      layer: 'room',
    },
    { shape: () => bake(wallsShape(22), ROOM_LIGHT), artwork: WALLPAPER, finish: 'matt', layer: 'room' },
    glowsOf(() => [{ at: LAMP_SHADE, colour: '#ffb860', bulb: 0, halo: 60, strength: 0.6 }]),
  ],
};
