import { type BufferGeometry, PlaneGeometry } from 'three';
import type { Random } from '../../../../../core/random.ts';
import { glowing, paint } from '../../shapes/paint.ts';
import { evenly } from '../../shapes/sheets.ts';
import { bar, egg } from '../../shapes/solids.ts';
import { box, cushion, disc, drum, legs, panel, turned } from '../building/parts.ts';
import type { Thing } from '../building/props.ts';
import { oneOf, sky, windowOf } from '../building/things.ts';

export const TEAK = '#a86c3a';
export const WHITE = '#f2eee2';
const MUSTARD = '#dba334';
const RUST = '#bf5636';
const SPINES = ['#b8402f', '#2c5f7c', '#dba334', '#3f7a58', '#e8e0cc', '#51406b', '#22303c'];

function curtain(x: number): BufferGeometry {
  const cloth = new PlaneGeometry(46, 222, 16, 3);
  const positions = cloth.getAttribute('position');
  for (let vertex = 0; vertex < positions.count; vertex++) positions.setZ(vertex, (vertex % 17) % 4 < 2 ? 3 : -3);
  cloth.computeVertexNormals();
  return paint(cloth.translate(x, 117, 20), RUST, ({ z }) => (z > 20 ? 1.15 : 0.8));
}

/** The garden in the sun, between curtains and over a radiator. */
export const gardenWindow: Thing = (random) => {
  const trees = evenly(-58, 58, 6).map((x, tree) =>
    disc(
      [x, random.between(24, 44), 0.2 + 0.1 * tree],
      random.between(17, 24),
      oneOf(random, ['#7fb060', '#66a058', '#9cc06a']),
    ),
  );
  const view = [sky(165, 150, '#fff8e0', '#b4d9f7'), ...trees, panel([0, 0, 1.2], 165, 24, '#5c9450')];
  return [
    ...windowOf(165, 66, 150, WHITE, view),
    ...[-100, 100].map(curtain),
    ...evenly(-50, 50, 12).map((x) => box([x, 12, 8], [5.5, 42, 10], WHITE)),
  ];
};

/** A sofa with so many seats; with one it is an armchair. */
export const sofa =
  (seats: number, colour: string): Thing =>
  (random) => {
    const width = 62 * seats;
    const middles = Array.from({ length: seats }, (_, seat) => 62 * seat + 31 - width / 2);
    return [
      ...legs(width + 16, 62, 12, 5, TEAK),
      cushion([0, 11, 0], [width + 10, 20, 78], colour),
      ...[-1, 1].map((side) => cushion([side * (width / 2 + 9), 11, 0], [19, 50, 82], colour)),
      ...middles.flatMap((x) => [
        cushion([x, 29, 6], [61, 16, 70], colour),
        cushion([x, 38, -29], [61, 50, 22], colour),
      ]),
      ...[...new Set([middles[0] ?? 0, middles.at(-1) ?? 0])].map((x) =>
        cushion(
          [0, 0, 0],
          [36, 34, 13],
          oneOf(
            random,
            [WHITE, RUST, MUSTARD].filter((other) => other !== colour),
          ),
        )
          .rotateX(-0.35)
          .rotateZ(random.normal(0.12))
          .translate(1.15 * x, 44, -6),
      ),
    ];
  };

/** It sleeps through everything, at the height of a sofa's seat. */
export const cat: Thing = () => [
  egg([0, 53, 0], [21, 10, 14], '#d98a3c', 10),
  egg([16, 55, 9], [8, 7, 7.5], '#e39a4c', 10),
  ...[12, 20].map((x) =>
    turned(
      [x, 60, 9],
      [
        [2.8, 0],
        [0, 5.5],
      ],
      '#c4742c',
      5,
    ),
  ),
  bar([-18, 48, 8], [4, 48, 16], 2.8, '#f0dcc0', 6),
];

function books(y: number, random: Random): BufferGeometry[] {
  const row = [];
  for (let x = -52; x < 46; ) {
    const thickness = random.between(3.5, 7);
    if (random.next() < 0.88)
      row.push(box([x + thickness / 2, y, 2], [thickness - 0.4, random.between(19, 28), 18], oneOf(random, SPINES)));
    x += thickness;
  }
  return row;
}

export const bookcase: Thing = (random) => [
  panel([0, 0, -13], 110, 182, '#6e4526'),
  ...[-55, 55].map((x) => box([x, 0, 0], [3, 182, 28], TEAK)),
  box([0, 180, 0], [113, 3, 28], TEAK),
  ...evenly(6, 146, 4).flatMap((y) => [box([0, y - 3, 0], [108, 3, 28], TEAK), ...books(y, random)]),
];

/** With the football on the television. */
export const sideboard: Thing = () => [
  ...legs(160, 30, 16, 4, '#5c3a20'),
  box([0, 16, 0], [180, 40, 40], TEAK),
  ...[-59, 0, 59].flatMap((x) => [
    box([x, 19, 20], [55, 34, 1.5], '#bd8048'),
    box([x, 44, 22], [12, 1.5, 2], '#3a2a1c'),
  ]),
  box([-15, 56, 0], [36, 6, 18], '#1c1d20'),
  box([-15, 61, 0], [100, 58, 4], '#1c1d20'),
  ...[
    panel([-15, 64, 2.5], 94, 40, '#4c9c52'),
    panel([-15, 104, 2.5], 94, 12, '#46536e'),
    panel([-15, 64, 3], 1.2, 40, '#dcefd8'),
    ...[-48, -30, -4, 8, 20].map((x, player) =>
      panel([x, 70 + ((player * 11) % 26), 3], 2.6, 7, player % 2 ? '#f4f4f0' : '#cf2027'),
    ),
  ].map(glowing),
  turned(
    [66, 56, 0],
    [
      [5, 0],
      [9, 10],
      [3, 24],
      [4.5, 29],
    ],
    '#2c6f7c',
  ),
];

export const floorLamp: Thing = () => [
  turned(
    [0, 0, 0],
    [
      [15, 0],
      [1.5, 4],
      [1.5, 112],
    ],
    '#8a6a34',
    8,
  ),
  glowing(
    turned(
      [0, 108, 0],
      [
        [24, 0],
        [16, 32],
      ],
      '#ffe3ae',
      14,
    ),
  ),
];

export const plant: Thing = (random) => [
  turned(
    [0, 0, 0],
    [
      [13, 0],
      [19, 34],
      [0, 32],
    ],
    RUST,
  ),
  drum([0, 30, 0], 1.5, 80, '#5c4a2c', 5),
  ...evenly(48, 122, 17).map((y, leaf) =>
    egg([19, 0, 0], [17, 1.5, 8], oneOf(random, ['#3f8446', '#2f6c3c', '#5a9c50']), 6)
      .rotateZ(random.between(0.1, 0.9))
      .rotateY(2.4 * leaf)
      .translate(0, y, 0),
  ),
];

/** Hills under a sun. */
export const picture: Thing = (random) => [
  box([0, 100, 1.5], [60, 46, 3], TEAK),
  panel([0, 103, 3.4], 54, 40, WHITE),
  panel([0, 107, 3.8], 46, 32, oneOf(random, ['#9cc4dc', '#e8b88c'])),
  disc([random.between(-14, 14), 130, 4.2], 5, MUSTARD),
  ...[-9, 9].map((x) =>
    disc([0, 0, 0], 15, x < 0 ? '#3f7a58' : '#2c5f7c', 3)
      .rotateZ(Math.PI)
      .translate(x, 114.5, 4.8 + x / 40),
  ),
];

export const toyBlocks: Thing = (random) =>
  (
    [
      [0, 0, 0],
      [10, 0, 2],
      [5, 8, 1],
      [-14, 0, 9],
      [20, 0, -11],
    ] as const
  ).map(([x, y, z]) =>
    box([0, 0, 0], [8, 8, 8], oneOf(random, SPINES.slice(0, 4)))
      .rotateY(random.normal(0.4))
      .translate(x, y, z),
  );

export const biscuits: Thing = (random) => [
  turned(
    [0, 0, 0],
    [
      [4.5, 0],
      [7.5, 1.1],
      [7.2, 1.2],
      [4.8, 0.45],
      [0, 0.4],
    ],
    '#fbf8f0',
    24,
  ),
  ...(
    [
      [-2.4, 0.5, -1],
      [2.3, 0.5, -1.4],
      [0.2, 1.1, 1.8],
    ] as const
  ).flatMap(([x, y, z]) => [
    drum([x, y, z], 2.6, 0.65, '#d49c54', 14),
    ...[0, 1, 2, 3, 4].map((chip) =>
      drum(
        [x + random.between(0.7, 1.8) * Math.cos(1.3 * chip), y, z + 1.4 * Math.sin(1.3 * chip)],
        0.3,
        0.75,
        '#4a2c18',
        5,
      ),
    ),
  ]),
];
