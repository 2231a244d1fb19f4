import { type BufferGeometry, TorusGeometry } from 'three';
import { FIGURE_HEIGHT } from '../../../../core/game/table/dimensions.ts';
import { type Foot, KICKER, LEG } from '../../../../core/game/table/figures.ts';
import { vector } from '../../../../core/game/table/space.ts';
import type { Capsule } from '../drawing/shadows.ts';
import { merge, paint, type Triple } from '../shapes/paint.ts';
import { bar, block, limb } from '../shapes/solids.ts';
import { arm, boot, head, leg, type Outfit, type Toe, trunk } from './anatomy.ts';

const BASE_GREEN = '#17692f';
const BUTTON_RED = '#e3201b';
const STEEL = '#b9bec6';

/** The bare metal of each foot has its own tone as well as its own shape: blunt to drive, a thin wedge to lob. */
const TOES: Record<Foot, Omit<Toe, 'length'>> = {
  'all-round': { height: 0.32, colour: '#cfd4db' },
  hard: { height: 0.56, colour: '#7d8794' },
  lob: { height: 0.1, colour: '#e8ba4e' },
};

const SEAT = LEG.hip.y - 0.5;
const SHOULDER = SEAT + 2.24;
const HEAD = SEAT + 3.4;
const { base, standingLeg } = KICKER;
const BASE_TOP = base.centre.y + base.half.y;
const STANDING_FOOT: Triple = [standingLeg.centre.x - 0.1, BASE_TOP, standingLeg.centre.z];

function numberTen(ink: string, corners: number): BufferGeometry[] {
  const [x, y] = [-0.59, SEAT + 2.11];
  const nought = new TorusGeometry(0.11, 0.04, 4, corners)
    .scale(1, 1.5, 1)
    .rotateY(Math.PI / 2)
    .translate(x + 0.02, y, 0.13);
  return [bar([x + 0.02, y - 0.17, -0.17], [x + 0.05, y + 0.17, -0.17], 0.042, ink, 4), paint(nought, ink)];
}

/** All that is cast in one piece: everything but the right leg and the button. */
export function kickerBody(outfit: Outfit, corners: number): BufferGeometry {
  const [footX, , footZ] = STANDING_FOOT;
  return merge([
    block(
      [base.centre.x, base.centre.y, base.centre.z],
      [2 * base.half.x, 2 * base.half.y, 2 * base.half.z],
      0.11,
      BASE_GREEN,
    ),
    boot(STANDING_FOOT, corners),
    leg(
      [
        [0, LEG.hip.y, -0.44],
        [0.22, 2.25, footZ * 0.76],
        [footX, BASE_TOP + 0.5, footZ],
      ],
      outfit,
      corners,
    ),
    trunk(outfit, corners).translate(0, SEAT, 0),
    ...numberTen(outfit.ink, corners),
    arm(
      [
        [0.03, SHOULDER, -0.8],
        [0.22, SHOULDER - 1.05, -1.27],
        [0.98, SHOULDER - 1.12, -1.02],
      ],
      outfit,
      corners,
    ),
    arm(
      [
        [0.02, SHOULDER, 0.8],
        [-0.42, SHOULDER - 1, 1.22],
        [-0.05, SHOULDER - 1.75, 1.28],
      ],
      outfit,
      corners,
    ),
    head(outfit, corners).scale(1.16, 1.08, 1.16).rotateZ(-0.1).translate(0.07, HEAD, 0),
  ]);
}

/** In the leg's own frame. The toe ends at x = 0, like the face that strikes the ball. */
export function kickingLeg(outfit: Outfit, foot: Foot, corners: number): BufferGeometry {
  const ankle = LEG.shin.centre.x;
  const hip: Triple = [0, 0, 0.44 - LEG.hip.z];
  return merge([
    leg([hip, [0.02, -1.6, -0.14], [ankle, 0.62 - LEG.length, 0]], outfit, corners),
    boot([ankle, -LEG.length, 0], corners, { ...TOES[foot], length: -ankle }),
  ]);
}

export function kickerButton(corners: number): BufferGeometry {
  const top = FIGURE_HEIGHT + 0.12;
  return limb(
    [
      [[0, HEAD, 0], 0.07, STEEL],
      [[0, top - 0.27, 0], 0.07, BUTTON_RED],
      [[0, top - 0.26, 0], 0.24],
      [[0, top - 0.2, 0], 0.27],
      [[0, top - 0.08, 0], 0.27],
      [[0, top - 0.02, 0], 0.2],
      [[0, top, 0], 0],
    ],
    corners,
  );
}

/** How far the button goes down over a whole swing. */
export const BUTTON_TRAVEL = 0.6;

export const BODY_SHADOW: readonly Capsule[] = [
  ...[-0.38, 0.38].map((aside) => ({
    from: vector(base.centre.x - 1.15, 0.1, base.centre.z + aside),
    to: vector(base.centre.x + 1.15, 0.1, base.centre.z + aside),
    radius: 0.42,
  })),
  { from: vector(...STANDING_FOOT), to: vector(0, SEAT, -0.5), radius: 0.34 },
  { from: vector(0, SEAT + 0.5, 0), to: vector(0, SHOULDER - 0.4, 0), radius: 0.78 },
  { from: vector(0, HEAD - 0.5, 0), to: vector(0, HEAD + 0.3, 0), radius: 0.48 },
  { from: vector(0.1, SHOULDER - 0.5, -1.15), to: vector(0.9, SHOULDER - 1.1, -1.1), radius: 0.2, density: 0.7 },
  { from: vector(-0.3, SHOULDER - 0.6, 1.15), to: vector(0, SHOULDER - 1.8, 1.3), radius: 0.2, density: 0.7 },
];

export const LEG_SHADOW: readonly Capsule[] = [
  { from: vector(LEG.shin.centre.x / 2, 0.3 - LEG.length, 0), to: vector(0, -0.6, -0.25), radius: 0.36 },
];
