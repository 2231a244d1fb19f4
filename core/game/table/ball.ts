import {
  above,
  combine,
  cross,
  dot,
  FORWARD,
  inverse,
  length,
  type Pose,
  type Quaternion,
  rotate,
  type Spot,
  scale,
  turnAbout,
  turnToHeading,
  UP,
  unit,
  type Vector,
  vector,
} from './space.ts';

export const COLOURS = ['white', 'black'] as const;
export type Colour = (typeof COLOURS)[number];

export const otherColour = (colour: Colour): Colour => (colour === 'white' ? 'black' : 'white');

/** From the centre to a corner. */
export const BALL_RADIUS = 0.75;

/** From the centre to a square face: the height of the centre when the ball lies on one. */
export const BALL_INRADIUS = BALL_RADIUS / Math.SQRT2;

const SIGNS = [-1, 1] as const;

/** The twelve corners of the cuboctahedron. */
export const BALL_CORNERS: readonly Vector[] = SIGNS.flatMap((first) =>
  SIGNS.flatMap((second) => {
    const [a, b] = [first * BALL_INRADIUS, second * BALL_INRADIUS];
    return [vector(a, b, 0), vector(a, 0, b), vector(0, a, b)];
  }),
);

/** Points out of the middle of the white half. The colours meet on the hexagon at right angles to it. */
export const WHITE_AXIS = unit(vector(1, 1, 1));

export interface BallFace {
  readonly normal: Vector;
  readonly colour: Colour;
  /** Three or four, in no particular order. */
  readonly corners: readonly Vector[];
}

function faceAlong(direction: Vector): BallFace {
  const normal = unit(direction);
  const corners = BALL_CORNERS.filter((corner) => dot(corner, normal) > BALL_INRADIUS * 0.99);
  return { normal, corners, colour: dot(normal, WHITE_AXIS) > 0 ? 'white' : 'black' };
}

/** Six squares, then eight triangles. */
export const BALL_FACES: readonly BallFace[] = [
  ...SIGNS.flatMap((sign) => [vector(sign, 0, 0), vector(0, sign, 0), vector(0, 0, sign)]),
  ...SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z) => vector(x, y, z)))),
].map(faceAlong);

/** Within about a degree of level, nobody could tell which colour shows more. */
const LEVEL_TOLERANCE = 0.02;

/** The colour seen most from above, or null when the ball is level. */
export function colourOnTop(rotation: Quaternion): Colour | null {
  const whiteness = rotate(rotation, WHITE_AXIS).y;
  if (Math.abs(whiteness) < LEVEL_TOLERANCE) return null;
  return whiteness > 0 ? 'white' : 'black';
}

/** How far the ball reaches from its centre along a unit direction. */
export function extent(rotation: Quaternion, direction: Vector): number {
  const local = rotate(inverse(rotation), direction);
  const x = Math.abs(local.x);
  const y = Math.abs(local.y);
  const z = Math.abs(local.z);
  return BALL_INRADIUS * (x + y + z - Math.min(x, y, z));
}

const FLAT = Math.cos(0.06);

/** Whether one of its faces is level, to within about three degrees. */
export function liesFlat(rotation: Quaternion): boolean {
  return BALL_FACES.some(({ normal }) => rotate(rotation, normal).y > FLAT);
}

/** The ball on the felt with a face on top, turned to a heading. */
export function lyingPose(at: Spot, top: BallFace, heading = 0): Pose {
  const axis = cross(top.normal, UP);
  const upright = turnAbout(length(axis) > 0 ? unit(axis) : FORWARD, Math.acos(top.normal.y));
  const rotation = combine(turnToHeading(heading), upright);
  return { position: above(at, extent(rotation, UP)), rotation };
}

/** The face of that colour which is nearest to being on top. */
export const highestFace = (rotation: Quaternion, colour: Colour): BallFace =>
  BALL_FACES.filter((face) => face.colour === colour).reduce((best, face) =>
    rotate(rotation, face.normal).y > rotate(rotation, best.normal).y ? face : best,
  );

/** How a ball is set down by hand: on which kind of face, and turned how far from the usual. */
export interface Lie {
  readonly face: 'square' | 'triangle';
  readonly heading: number;
}

/** The lie at a restart. It favours neither colour and neither end. */
export const USUAL_LIE: Lie = { face: 'square', heading: 0 };

/** The ball as it is set down by hand. On a square at a heading of 0, the rest of the top colour is towards +z. */
export function restartPose(at: Spot, colour: Colour, { face, heading }: Lie = USUAL_LIE): Pose {
  const way = colour === 'white' ? 1 : -1;
  if (face === 'triangle') return lyingPose(at, faceAlong(scale(WHITE_AXIS, way)), heading);
  const top = faceAlong(vector(0, way, 0));
  const { x, z } = rotate(lyingPose(at, top).rotation, scale(WHITE_AXIS, way));
  return lyingPose(at, top, heading + Math.PI / 2 - Math.atan2(z, x));
}
