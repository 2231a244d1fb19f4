import { type BufferGeometry, CatmullRomCurve3, MathUtils, Vector3 } from 'three';
import { HAND } from '../../../../core/game/table/figures.ts';
import { merge, type Triple } from '../shapes/paint.ts';
import { type CrossSection, limb } from '../shapes/solids.ts';

const { centre, half } = HAND;

/** A point of the hand's solid box: from -1 to 1 along it, 0 to 1 up, and -1 to 1 across. */
const inBox = (along: number, up: number, across: number): Triple => [
  centre.x + along * half.x,
  up * 2 * half.y,
  centre.z + across * half.z,
];

/** The arm is not solid, so it fades away between these two values of x. */
export const WRIST = [inBox(-2.1, 0, 0)[0], inBox(-0.7, 0, 0)[0]] as const;

const PALM: readonly CrossSection[] = [
  [inBox(-2.1, 1.05, -0.1), [1, 1.35], 'white'],
  [inBox(-1.1, 0.74, -0.1), [0.85, 1.2]],
  [inBox(-0.7, 0.68, -0.1), [0.92, 1.5]],
  [inBox(-0.2, 0.68, -0.14), [0.85, 1.82]],
  [inBox(0.25, 0.7, -0.2), [0.62, 1.85]],
  [inBox(0.46, 0.69, -0.2), [0.34, 1.6]],
  [inBox(0.5, 0.69, -0.2), 0],
];

/** Each from inside the palm to its tip: the thumb first, then forefinger to little finger. */
const FINGERS: readonly { radius: number; joints: readonly Triple[] }[] = [
  {
    radius: 0.78,
    joints: [inBox(-0.75, 0.66, 0.05), inBox(-0.1, 0.44, 0.56), inBox(0.55, 0.24, 0.72), inBox(1.05, 0.13, 0.5)],
  },
  { radius: 0.56, joints: [inBox(0, 0.7, 0.26), inBox(0.9, 0.7, 0.2), inBox(1.4, 0.46, 0), inBox(1.62, 0.17, -0.16)] },
  {
    radius: 0.56,
    joints: [inBox(0, 0.76, -0.06), inBox(0.9, 0.72, -0.18), inBox(1.3, 0.44, -0.38), inBox(1.4, 0.12, -0.52)],
  },
  {
    radius: 0.54,
    joints: [inBox(0, 0.74, -0.38), inBox(0.75, 0.66, -0.55), inBox(1.02, 0.38, -0.72), inBox(1.04, 0.11, -0.82)],
  },
  {
    radius: 0.48,
    joints: [inBox(-0.1, 0.68, -0.62), inBox(0.42, 0.56, -0.88), inBox(0.6, 0.32, -1), inBox(0.56, 0.1, -1.02)],
  },
];

function finger(joints: readonly Triple[], radius: number, corners: number): BufferGeometry {
  const curve = new CatmullRomCurve3(joints.map((joint) => new Vector3(...joint)));
  const ways = [0, 0.14, 0.28, 0.42, 0.56, 0.7, 0.82, 0.92, 0.97, 0.992, 1];
  const girth = (way: number): number =>
    MathUtils.lerp(radius, 0.4, way) * Math.sqrt(1 - (Math.max(0, way - 0.9) * 10) ** 2);
  return limb(
    ways.map(
      (way): CrossSection => [
        curve.getPointAt(way).toArray(),
        way < 1 ? girth(way) : 0,
        way === 0 ? 'white' : undefined,
      ],
    ),
    corners,
  );
}

/** A left hand on its fingertips, reaching for the figure's base. */
export const handShape = (corners: number): BufferGeometry =>
  merge([limb(PALM, corners + 4), ...FINGERS.map(({ joints, radius }) => finger(joints, radius, corners))]);
