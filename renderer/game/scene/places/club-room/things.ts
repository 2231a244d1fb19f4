import type { BufferGeometry } from 'three';
import type { Random } from '../../../../../core/random.ts';
import { glowing } from '../../shapes/paint.ts';
import { evenly } from '../../shapes/sheets.ts';
import { box, cushion, disc, drum, legs, panel, turned } from '../building/parts.ts';
import type { Thing } from '../building/props.ts';
import { TO_WALL } from '../building/room.ts';
import { oneOf, SHIRTS, sky, trophy, windowOf } from '../building/things.ts';

export const OAK = '#7a5030';
export const DARK_WOOD = '#4a2e1c';
const BRASS = '#d9a441';
const LEATHER = '#8f2a22';
const PAPER = '#ece5d0';

/** The town at night. */
export const nightWindow: Thing = (random) => {
  const houses = evenly(-44, 44, 4).flatMap((x) => {
    const height = random.between(18, 44);
    const lit = [0, 1].map(() =>
      panel([x + random.between(-7, 7), random.between(4, height - 8), 0.8], 4, 5, '#c9a05c'),
    );
    return [panel([x, 0, 0.4], 22, height, '#13243a'), ...lit];
  });
  return windowOf(110, 80, 135, '#1b2420', [sky(110, 135, '#4a7ba3', '#172c4d'), ...houses]);
};

export const trophyCabinet: Thing = (random) => [
  box([0, 0, 0], [170, 58, 36], DARK_WOOD),
  ...[-56, 0, 56].map((x) => box([x, 8, 18], [48, 42, 2], OAK)),
  panel([0, 58, -14], 166, 120, '#7a2a22'),
  ...[-84, 84].map((x) => box([x, 58, 0], [4, 120, 34], DARK_WOOD)),
  box([0, 178, 0], [176, 6, 38], DARK_WOOD),
  ...[58, 98, 138].flatMap((y) => [
    box([0, y, 0], [166, 2.5, 32], OAK),
    ...evenly(-66, 66, 5).flatMap((x) =>
      trophy(
        [x + random.normal(2), y + 2.5, 0],
        random.between(19, 33),
        oneOf(random, ['#f0bd52', '#f0bd52', '#cfd6da']),
      ),
    ),
  ]),
];

const bottle = (x: number, y: number, random: Random): BufferGeometry =>
  turned(
    [x, y, -42],
    [
      [3.6, 0],
      [3.6, 15],
      [1.3, 20],
      [1.3, random.between(24, 29)],
    ],
    oneOf(random, ['#3f9a52', '#c07a24', '#d8e2d8', '#8c2a1c']),
    6,
  );

export const counter: Thing = (random) => [
  box([0, 0, 14], [250, 82, 36], DARK_WOOD),
  ...evenly(-100, 100, 4).map((x) => box([x, 14, 32], [40, 56, 2], OAK)),
  box([0, 82, 16], [262, 5, 48], '#a8733f'),
  glowing(box([0, 76, 33], [250, 6, 2], '#b8783a')),
  box([0, 14, 42], [246, 3, 3], BRASS),
  ...[96, 134].flatMap((y) => [
    box([0, y - 3, -42], [230, 3, 18], OAK),
    ...evenly(-105, 105, 14).map((x) => bottle(x + random.normal(1.5), y, random)),
  ]),
  ...[-80, -62, 35, 92].flatMap((x) => [
    drum([x, 87, 26], 3.5, 11, '#e8a92c', 8),
    drum([x, 98, 26], 3.6, 3, '#fff7e4', 8),
  ]),
];

export const stool: Thing = () => [
  ...legs(24, 24, 60, 3, DARK_WOOD),
  box([0, 20, 0], [26, 2, 26], DARK_WOOD),
  turned(
    [0, 58, 0],
    [
      [16, 0],
      [18, 4],
      [15, 8],
      [0, 9],
    ],
    LEATHER,
  ),
];

export const bench: Thing = () => [
  box([0, 0, 0], [190, 34, 46], DARK_WOOD),
  ...[-63, 0, 63].flatMap((x) => [
    cushion([x, 34, 2], [62, 11, 48], LEATHER),
    cushion([x, 44, -19], [62, 34, 11], LEATHER),
  ]),
];

/** A round table with a small lamp on it. */
export const lampTable: Thing = () => [
  turned(
    [0, 0, 0],
    [
      [22, 0],
      [4, 6],
      [4, 62],
    ],
    '#22201e',
  ),
  drum([0, 62, 0], 34, 4, OAK, 18),
  drum([0, 66, 0], 2, 16, BRASS, 6),
  glowing(
    turned(
      [0, 80, 0],
      [
        [12, 0],
        [7, 15],
      ],
      '#ffd08a',
    ),
  ),
];

/** The league table and the evening's draw. */
export const noticeBoard: Thing = (random) => [
  box([0, 84, 2], [150, 84, 3], DARK_WOOD),
  panel([0, 88, 4], 142, 76, '#b08a56'),
  ...[-52, -17, 18, 52].flatMap((x) => {
    const y = random.between(92, 114);
    const lines = evenly(5, 35, 5).map((up) => panel([x, y + up, 5.5], random.between(14, 22), 1.5, '#55585c'));
    return [panel([x, y, 5], 28, 42, PAPER), ...lines];
  }),
];

export const teamPhoto: Thing = (random) => {
  const shirt = oneOf(random, SHIRTS);
  return [
    box([0, 96, 1.5], [56, 40, 3], BRASS),
    panel([0, 99, 3.5], 50, 34, '#9db49a'),
    ...evenly(-18, 18, 4).flatMap((x) => [panel([x, 102, 4], 7, 15, shirt), disc([x, 121, 4], 3, '#e3a67e', 8)]),
  ];
};

/** How far a string hangs down, between hooks that are a quarter of a wall apart. */
export const sag = (along: number): number => 18 * Math.abs(Math.sin((2 * Math.PI * along) / TO_WALL));

export const pennants: Thing = () =>
  evenly(-TO_WALL + 12, TO_WALL - 12, 31).map((x, flag) =>
    disc([0, 0, 0], 10, SHIRTS[flag % 4] ?? PAPER, 3)
      .scale(0.85, 1.3, 1)
      .translate(x, 152 - sag(x + 82), 44),
  );

export const beerMat =
  (ink: string): Thing =>
  () =>
    [5.2, 4.6, 4.2, 2.4].map((radius, ring) => drum([0, 0, 0], radius, 0.2 + 0.04 * ring, ring % 2 ? ink : PAPER, 24));

/** A pad with the evening's scores in pencil. */
export const scorePad: Thing = (random) => [
  box([0, 0, 0], [15, 0.5, 10], PAPER),
  box([-6.7, 0, 0], [1.7, 0.6, 10.1], '#24503c'),
  ...evenly(-3.4, 3.4, 4).flatMap((z) => [
    box([-1.6, 0.5, z], [random.between(4, 6.5), 0.03, 0.3], '#6a6c70'),
    box([4.8, 0.5, z], [2, 0.03, 0.3], '#3c4c8c'),
  ]),
];
