import { type BufferGeometry, SphereGeometry } from 'three';
import type { Random } from '../../../../../core/random.ts';
import { paint } from '../../shapes/paint.ts';
import { limb } from '../../shapes/solids.ts';
import { turned } from './parts.ts';
import { oneOf } from './things.ts';

const SKINS = ['#eeb88f', '#e3a67e', '#c98d60', '#9a6543', '#6b4430'];
const HAIRS = ['#1d1715', '#4a2c18', '#7a5230', '#c9a35c', '#b9b6b0'];

/** Somebody on a seat at the origin, from the hips up, who looks along +z. They are seen from afar, so they have few corners. */
export function spectator(random: Random, shirt: string): BufferGeometry[] {
  const [skin, hair] = [oneOf(random, SKINS), oneOf(random, HAIRS)];
  const hasArmsUp = random.next() < 0.14;
  const parts = [
    turned(
      [0, 0, 0],
      [
        [18, 0],
        [21, 40],
        [16, 51],
        [4, 55],
      ],
      shirt,
      6,
    ).scale(1, 1, 0.62),
    paint(new SphereGeometry(11.5, 6, 3).scale(0.92, 1.15, 1).translate(0, 66, 1), skin),
    paint(new SphereGeometry(12.5, 6, 2, 0, 2 * Math.PI, 0, Math.PI / 2).rotateX(-0.75).translate(0, 68, 0), hair),
    ...(hasArmsUp ? [-1, 1] : []).map((side) =>
      limb(
        [
          [[side * 17, 42, 0], 5.5, shirt],
          [[side * 28, 66, 3], 4.5, skin],
          [[side * 25, 94, 5], 4],
          [[side * 25, 98, 5], 0],
        ],
        4,
      ),
    ),
  ];
  const [size, lean, glance] = [random.between(0.88, 1.06), random.normal(0.05), random.normal(0.2)];
  return parts.map((part) => part.scale(size, size, size).rotateZ(lean).rotateY(glance));
}
