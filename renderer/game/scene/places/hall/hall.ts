import { type BufferGeometry, Color, RingGeometry, Vector3 } from 'three';
import { BOARD } from '../../../../../core/game/table/dimensions.ts';
import { type Light, lamp } from '../../drawing/light.ts';
import { bake, glowing, merge, paint } from '../../shapes/paint.ts';
import { evenly, mitredFrame, type ProfilePoint } from '../../shapes/sheets.ts';
import { GREY_GAIN } from '../../table/textures.ts';
import { feltOf } from '../building/felt.ts';
import { box, turned } from '../building/parts.ts';
import { piecesOf, type Thing } from '../building/props.ts';
import { besideTable, type Glow, glowsOf, roomLight, underTable } from '../building/room.ts';
import { FLOOR, hoardings, litTable, rails, TABLE_TOP, tableTop } from '../building/table.ts';
import { otherTable, trophy } from '../building/things.ts';
import type { PlaceLook } from '../place.ts';
import { BRUSHED, LIT_BOARDS, STAGE } from './artwork.ts';
import { BACK_WALL, BARRIER, crowdOf, HALL_FLOOR, ring, terraces } from './stands.ts';

// The final: a metal table on a stage under four floodlights, and full stands all round.

const CORNERS = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
] as const;

const LIGHT: Light = {
  lamps: CORNERS.map(([x, z]) => lamp([0.72 * x, 1, 0.6 * z], [0.27, 0.29, 0.32], 0.21, 0.15)),
  above: new Color(0.2, 0.23, 0.3),
  below: new Color(0.14, 0.17, 0.15),
  pool: (x, z) => 1 / (1 + (x / 92) ** 4 + (z / 66) ** 4),
};

const STAGE_RADIUS = 215;
const ICE = '#62d2ff';

/** A point so far from the middle, and so many turns round from the far side. */
const around = (turns: number, radius: number, y: number): Vector3 =>
  new Vector3(0, y, -radius).applyAxisAngle(new Vector3(0, 1, 0), 2 * Math.PI * turns);

const OTHER_TABLES = [0.06, 0.15, 0.35, 0.44, 0.56, 0.85, 0.94];
const CUP = 0.64;

const HALL_LIGHT = roomLight(
  [0.035, 0.045, 0.085],
  [
    { at: new Vector3(0, 150, 0), colour: [0.85, 0.92, 1.1], reach: 430 },
    { at: around(CUP, 250, 40), colour: [1.6, 1.4, 1], reach: 110 },
    ...OTHER_TABLES.map((turns) => ({ at: around(turns, 440, 10), colour: [0.7, 0.75, 0.85] as const, reach: 120 })),
  ],
  HALL_FLOOR,
);

/** A level disc with enough vertices for the light to vary on it. */
const floorDisc = (inner: number, outer: number, y: number, colour: string, rings = 8): BufferGeometry =>
  paint(new RingGeometry(inner, outer, 48, rings).rotateX(-Math.PI / 2).translate(0, y, 0), colour);

function tableShape(railColour: string): BufferGeometry {
  const parts = [rails(railColour, 0.25), tableTop('#161a24', 9, 7)];
  return litTable(LIGHT, parts, GREY_GAIN);
}

/** Lines of light along the table's top and round its edge. */
function lightStripsShape(): BufferGeometry {
  const strips: ProfilePoint[][] = [
    [
      [8.6, TABLE_TOP + 0.05],
      [9.1, TABLE_TOP + 0.05],
    ],
    [
      [11.05, TABLE_TOP - 5.6],
      [11.05, TABLE_TOP - 6.4],
    ],
  ];
  return paint(merge(strips.map((strip) => mitredFrame(BOARD.length, BOARD.width, strip))), ICE);
}

function hallShape(): BufferGeometry {
  const edge = (from: number, to: number): BufferGeometry =>
    turned(
      [0, 0, 0],
      [
        [STAGE_RADIUS, from],
        [STAGE_RADIUS, to],
      ],
      '#10162a',
      48,
    );
  const parts = [
    glowing(floorDisc(STAGE_RADIUS - 3, STAGE_RADIUS, FLOOR + 0.5, ICE, 1)),
    edge(HALL_FLOOR, FLOOR),
    floorDisc(STAGE_RADIUS, BARRIER.radius, HALL_FLOOR, '#42558a'),
    ...[290, 370].map((radius) => glowing(floorDisc(radius, radius + 7, HALL_FLOOR + 1, '#24549c', 1))),
    terraces(),
  ];
  return bake(merge(parts), HALL_LIGHT);
}

const pedestal = (): BufferGeometry[] => [
  box([0, 0, 0], [116, 3, 70], '#aab2be'),
  glowing(box([0, 3, 0], [98, 2, 54], ICE)),
  box([0, 0, 0], [96, 72, 52], '#5a6a8c'),
];

const cupOnPlinth: Thing = () => [box([0, 0, 0], [36, 118, 36], '#dfe4ee'), ...trophy([0, 118, 0], 56, '#ffcf58')];

const glows = (): Glow[] => [
  ...evenly(0.025, 0.975, 19).map((turns) => ({
    at: around(turns, BACK_WALL.radius - 50, BACK_WALL.y + 110),
    colour: '#d6e8ff',
    bulb: 13,
    halo: 90,
    strength: 1,
  })),
  // The telephones that some in the crowd hold up.
  ...evenly(0, 1, 44).map((turns, phone) => {
    const back = (phone * 0.618) % 1;
    return {
      at: around(turns, BARRIER.radius + 15 + 310 * back, HALL_FLOOR + 100 + 228 * back),
      colour: '#cfe2ff',
      bulb: 4.5,
      halo: 20,
      strength: 0.75,
    };
  }),
];

export const HALL: PlaceLook = {
  light: LIGHT,
  ceiling: '#070a14',
  board: { colours: ['#2b8b45', '#237e3d'], fields: [12, 8], surround: '#235fa6', rails: '#aab2be' },
  tableFor: (board) => [
    feltOf(LIGHT, { ...board, grain: 9 }),
    { shape: () => tableShape(board.rails), artwork: BRUSHED, finish: 'varnish', layer: 'table' },
  ],
  pieces: [
    { shape: lightStripsShape, finish: 'matt', layer: 'solids' },
    {
      shape: () =>
        hoardings(
          3.3,
          [[0, BOARD.length, 0, 4]],
          [
            [-23.5, 35, 0, 1],
            // Plain blue behind the goal, against which the net stands out.
            [0, 12, 0, 0.005],
            [23.5, 35, 0, 1],
          ],
        ),
      artwork: LIT_BOARDS,
      finish: 'print',
      layer: 'solids',
    },
    {
      shape: () =>
        bake(floorDisc(0, STAGE_RADIUS, FLOOR, '#ffffff'), (at, normal) =>
          HALL_LIGHT(at, normal).multiplyScalar(besideTable(at)),
        ),
      artwork: STAGE,
      finish: 'matt',
      layer: 'furniture',
    },
    {
      shape: () =>
        merge([
          ring(BARRIER.radius, HALL_FLOOR, BARRIER.height, 9, '#6c7488'),
          ring(BACK_WALL.radius - 30, BACK_WALL.y + 20, 56, 11, '#9098a8'),
        ]),
      artwork: LIT_BOARDS,
      finish: 'matt',
      layer: 'furniture',
    },
    ...piecesOf(
      [
        [
          ...OTHER_TABLES.map((turns) => ({
            thing: otherTable('#1a1f2c', '#7a8494', '#227a44'),
            at: around(turns, 440, HALL_FLOOR),
            turn: 2 * Math.PI * turns,
          })),
          { thing: cupOnPlinth, at: around(CUP, 320, HALL_FLOOR), turn: 2 * Math.PI * CUP },
        ],
      ],
      HALL_LIGHT,
    ),
    underTable(pedestal, HALL_LIGHT),
    ...crowdOf(HALL_LIGHT),
    { shape: hallShape, finish: 'matt', layer: 'room' },
    glowsOf(glows),
  ],
};
