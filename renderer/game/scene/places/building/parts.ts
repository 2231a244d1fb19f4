import { BoxGeometry, type BufferGeometry, CircleGeometry, LatheGeometry, PlaneGeometry, Vector2 } from 'three';
import { paint, type Triple } from '../../shapes/paint.ts';
import { block } from '../../shapes/solids.ts';

// What furniture is made of. A part is placed by the middle of its foot, and its front faces +z.

/** Light is baked at the vertices, so a large face gets one about this often. */
const piecesIn = (length: number): number => Math.ceil(length / 50);

export function box([x, y, z]: Triple, [width, height, depth]: Triple, colour: string): BufferGeometry {
  const shape = new BoxGeometry(width, height, depth, piecesIn(width), piecesIn(height), piecesIn(depth));
  return paint(shape.translate(x, y + height / 2, z), colour);
}

export const cushion = ([x, y, z]: Triple, size: Triple, colour: string): BufferGeometry =>
  block([x, y + size[1] / 2, z], size, 0.36 * Math.min(...size), colour);

/** Something round, from its outline: radius and height, from the foot upwards. */
export function turned(
  at: Triple,
  outline: readonly (readonly [number, number])[],
  colour: string,
  corners = 12,
): BufferGeometry {
  const points = outline.map(([radius, y]) => new Vector2(radius, y));
  return paint(new LatheGeometry(points, corners).translate(...at), colour);
}

/** An upright cylinder with a flat lid. */
export const drum = (at: Triple, radius: number, height: number, colour: string, corners = 12): BufferGeometry =>
  turned(
    at,
    [
      [radius, 0],
      [radius, 0.98 * height],
      [0.97 * radius, height],
      [0.9 * radius, height],
      [0, height],
    ],
    colour,
    corners,
  );

/** An upright rectangle with no thickness. */
export function panel([x, y, z]: Triple, width: number, height: number, colour: string): BufferGeometry {
  return paint(
    new PlaneGeometry(width, height, piecesIn(width), piecesIn(height)).translate(x, y + height / 2, z),
    colour,
  );
}

/** An upright disc round a point. With three corners it is a triangle that points down. */
export const disc = (at: Triple, radius: number, colour: string, corners = 16): BufferGeometry =>
  paint(new CircleGeometry(radius, corners, -Math.PI / 2).translate(...at), colour);

/** Four legs at the corners of a rectangle. */
export const legs = (
  width: number,
  depth: number,
  height: number,
  thickness: number,
  colour: string,
): BufferGeometry[] =>
  [-1, 1].flatMap((x) =>
    [-1, 1].map((z) => box([(x * width) / 2, 0, (z * depth) / 2], [thickness, height, thickness], colour)),
  );
