import { type BufferGeometry, SphereGeometry } from 'three';
import type { Kit } from '../../../../core/kit.ts';
import type { BySide } from '../../../../core/vocabulary.ts';
import { merge, paint, type Triple } from '../shapes/paint.ts';
import { bar, type CrossSection, egg, limb } from '../shapes/solids.ts';

/** The parts that kickers and keepers share. Figures face +x, with z to their right. */

export interface Outfit extends Kit {
  readonly skin: string;
  readonly hair: string;
}

export const COMPLEXIONS: BySide<Pick<Outfit, 'skin' | 'hair'>> = {
  home: { skin: '#eeb88f', hair: '#4a2c18' },
  away: { skin: '#c98d60', hair: '#1d1715' },
};

export const BOOT_BLACK = '#18181b';

/** The point a share of the way from one to another, pushed forward by `bulge`. */
const between = ([x0, y0, z0]: Triple, [x1, y1, z1]: Triple, share: number, bulge = 0): Triple => [
  x0 + (x1 - x0) * share + bulge,
  y0 + (y1 - y0) * share,
  z0 + (z1 - z0) * share,
];

/** About 1.1 cm high, round the origin. */
export function head({ skin, hair }: Outfit, corners: number): BufferGeometry {
  const fine = Math.max(5, corners >> 1);
  const skull: CrossSection[] = [
    [[0.17, -0.56, 0], 0, skin],
    [
      [0.15, -0.51, 0],
      [0.2, 0.17],
    ],
    [
      [0.07, -0.33, 0],
      [0.37, 0.32],
    ],
    [
      [0.02, -0.08, 0],
      [0.45, 0.39],
    ],
    [
      [0, 0.2, 0],
      [0.46, 0.4],
    ],
    [
      [0, 0.42, 0],
      [0.3, 0.27],
    ],
    [[0, 0.5, 0], 0],
  ];
  const cap = new SphereGeometry(1, corners + 2, fine, 0, 2 * Math.PI, 0, Math.PI * 0.6)
    .scale(0.52, 0.5, 0.45)
    .rotateZ(0.8)
    .translate(-0.03, 0.07, 0);
  return merge([
    limb(skull, corners + 2),
    paint(cap, hair),
    egg([0.2, 0.39, 0.02], [0.29, 0.18, 0.33], hair, fine + 2),
    egg([0.46, -0.08, 0], [0.09, 0.12, 0.065], skin, fine),
    bar([0.435, -0.3, -0.07], [0.435, -0.3, 0.07], 0.022, '#9c4438', 4),
    ...[-1, 1].flatMap((side) => [
      egg([0, -0.04, side * 0.4], [0.08, 0.12, 0.05], skin, fine),
      egg([0.405, 0.05, side * 0.165], [0.035, 0.05, 0.075], '#ffffff', fine),
      egg([0.425, 0.05, side * 0.16], [0.028, 0.046, 0.042], '#20160f', fine),
      bar([0.445, 0.16, side * 0.09], [0.375, 0.17, side * 0.24], 0.022, hair, 4),
    ]),
  ]);
}

/** From the seat at the origin to the neck, 2.9 cm up. */
export function trunk({ shirt, shorts, ink, band = ink, skin }: Outfit, corners: number): BufferGeometry {
  return limb(
    [
      [[0, 0, 0], 0, shorts],
      [
        [-0.02, 0.12, 0],
        [0.36, 0.5],
      ],
      [
        [-0.04, 0.45, 0],
        [0.6, 0.86],
      ],
      [
        [-0.02, 0.78, 0],
        [0.56, 0.8],
      ],
      [[-0.02, 0.8, 0], [0.61, 0.84], shirt],
      [
        [0, 1.15, 0],
        [0.55, 0.75],
      ],
      [[0.04, 1.62, 0], [0.63, 0.83], band],
      [[0.05, 1.86, 0], [0.66, 0.88], shirt],
      [
        [0.04, 2.25, 0],
        [0.58, 0.94],
      ],
      [
        [0.01, 2.5, 0],
        [0.43, 0.76],
      ],
      [[0.01, 2.63, 0], [0.3, 0.36], ink],
      [
        [0.02, 2.72, 0],
        [0.26, 0.28],
      ],
      [[0.02, 2.73, 0], 0.21, skin],
      [[0.05, 3.05, 0], 0.2],
    ],
    corners + 4,
  );
}

/** A leg of the shorts, a bare knee and a sock with a turned-down top. */
export function leg(
  [hip, knee, ankle]: readonly [Triple, Triple, Triple],
  outfit: Outfit,
  corners: number,
): BufferGeometry {
  return limb(
    [
      [between(hip, knee, -0.22), 0, outfit.shorts],
      [between(hip, knee, -0.1), 0.34],
      [between(hip, knee, 0.12), [0.55, 0.47]],
      [between(hip, knee, 0.56), [0.53, 0.48]],
      [between(hip, knee, 0.57), 0.4, outfit.skin],
      [between(hip, knee, 0.8), [0.38, 0.35]],
      [knee, [0.32, 0.29]],
      [between(knee, ankle, 0.14), 0.26, outfit.ink],
      [between(knee, ankle, 0.16), 0.3],
      [between(knee, ankle, 0.3, -0.03), [0.32, 0.3], outfit.shirt],
      [between(knee, ankle, 0.48, -0.04), [0.31, 0.28]],
      [between(knee, ankle, 0.82), 0.2],
      [between(knee, ankle, 1.1), 0.2],
    ],
    corners,
  );
}

export interface Toe {
  /** From the ankle to the tip. */
  readonly length: number;
  /** Its height just behind the tip. */
  readonly height: number;
  readonly colour: string;
}

const LEATHER_TOE: Toe = { length: 0.86, height: 0.28, colour: BOOT_BLACK };

/** A boot whose sole is at the given point, under the ankle. */
export function boot([x, y, z]: Triple, corners: number, toe = LEATHER_TOE): BufferGeometry {
  const section = (ahead: number, height: number, width: number, colour?: string): CrossSection => [
    [x + ahead, y + height / 2, z],
    [height / 2, width],
    colour,
  ];
  return limb(
    [
      [[x - 0.36, y + 0.26, z], 0, BOOT_BLACK],
      section(-0.28, 0.52, 0.2),
      section(0, 0.68, 0.28),
      section(0.2, 0.62, 0.3, '#f1f1ec'),
      section(0.28, 0.58, 0.31, toe.colour),
      section(toe.length - 0.26, 0.2 + toe.height * 0.6, 0.33),
      section(toe.length - 0.06, toe.height, 0.25),
      [[x + toe.length, y + toe.height * 0.4, z], 0],
    ],
    corners,
  );
}

/** With gloves the sleeve is long. */
export function arm(
  [shoulder, elbow, wrist]: readonly [Triple, Triple, Triple],
  outfit: Outfit,
  corners: number,
  glove?: string,
): BufferGeometry {
  const hand = glove ? ([0.17, 0.36, 0.3] as const) : ([0.22, 0.2, 0.17] as const);
  const sleeve = limb(
    [
      [between(shoulder, elbow, -0.22), 0, outfit.shirt],
      [between(shoulder, elbow, -0.16), 0.17],
      [between(shoulder, elbow, -0.05), 0.27],
      [between(shoulder, elbow, 0.1), 0.31],
      [between(shoulder, elbow, 0.52), 0.28, glove ? undefined : outfit.ink],
      [between(shoulder, elbow, 0.62), 0.275],
      [between(shoulder, elbow, 0.64), glove ? 0.27 : 0.22, glove ? undefined : outfit.skin],
      [elbow, 0.21],
      [between(elbow, wrist, 0.35), 0.21],
      [wrist, 0.14],
    ],
    corners,
  );
  return merge([sleeve, egg(between(elbow, wrist, 1.15), hand, glove ?? outfit.skin, corners)]);
}
