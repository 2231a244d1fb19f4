import { type BufferGeometry, CylinderGeometry } from 'three';
import { KEEPER } from '../../../../core/game/table/figures.ts';
import { vector } from '../../../../core/game/table/space.ts';
import type { Capsule } from '../drawing/shadows.ts';
import { merge, paint } from '../shapes/paint.ts';
import { block, egg } from '../shapes/solids.ts';
import { arm, BOOT_BLACK, boot, head, leg, type Outfit, trunk } from './anatomy.ts';

const HEIGHT = KEEPER.body.centre.y + KEEPER.body.half.y;
const HALF_WIDTH = KEEPER.body.half.z;

/** The keeper is modelled at a kicker's size, out to these fingertips, and then scaled to fit his collider. */
const MODEL = { height: 7.75, halfWidth: 1.5 } as const;

export function keeperBody(kit: Outfit, corners: number): BufferGeometry {
  const outfit = { ...kit, shorts: BOOT_BLACK };
  const model = merge([
    trunk(outfit, corners).translate(0, 2.85, 0),
    head(outfit, corners).scale(1.15, 1.12, 1.15).translate(0.08, 6.3, 0),
    ...[-1, 1].flatMap((side) => [
      boot([-0.15, 0.05, side * 0.88], corners),
      leg(
        [
          [0, 3.35, side * 0.44],
          [0.25, 1.95, side * 0.8],
          [-0.15, 0.55, side * 0.88],
        ],
        outfit,
        corners,
      ),
      arm(
        [
          [0.02, 5.1, side * 0.82],
          [0.1, 6.1, side * 1.3],
          [0.22, 7.2, side * 1.2],
        ],
        outfit,
        corners,
        '#f7f7f0',
      ),
    ]),
  ]);
  const size = HEIGHT / MODEL.height;
  return merge([
    model.scale(size, size, HALF_WIDTH / MODEL.halfWidth),
    block([-0.22, KEEPER.rodHeight, 0], [0.24, 0.42, 1.1], 0.1, BOOT_BLACK),
  ]);
}

/** One centimetre along +x, to be stretched from the mount to the keeper. */
export function rod(corners: number): BufferGeometry {
  const { rodRadius } = KEEPER;
  return paint(
    new CylinderGeometry(rodRadius, rodRadius, 1, corners, 1, true).rotateZ(Math.PI / 2).translate(0.5, 0, 0),
    '#c5cad1',
  );
}

/** The box lies behind the mount, which is the origin. */
const BOX_MIDDLE = -2.3;

export const buttonBox = (): BufferGeometry =>
  merge([
    block([BOX_MIDDLE, -0.2, 0], [2.9, 1.5, 2.7], 0.3, '#1f5fd0'),
    block([-0.7, 0, 0], [0.9, 0.7, 0.9], 0.15, '#184aa6'),
  ]);

export const diveButton = (corners: number): BufferGeometry =>
  egg([BOX_MIDDLE, 0.6, 0], [0.8, 0.42, 0.48], '#f4f1e6', corners);

export const KEEPER_SHADOW: readonly Capsule[] = [
  { from: vector(0, HEIGHT * 0.45, 0), to: vector(0, HEIGHT * 0.74, 0), radius: 0.55 },
  ...[-1, 1].flatMap((side) => [
    { from: vector(0, 0.1, side * 0.65), to: vector(0, HEIGHT * 0.38, side * 0.4), radius: 0.26 },
    { from: vector(0, HEIGHT * 0.72, side * 0.8), to: vector(0, HEIGHT - 0.2, side * 0.9), radius: 0.2, density: 0.8 },
  ]),
];

export const BOX_SHADOW: readonly Capsule[] = [
  { from: vector(BOX_MIDDLE - 0.3, -0.3, 0), to: vector(BOX_MIDDLE + 0.5, -0.3, 0), radius: 1.55 },
];
