import { type BufferGeometry, PlaneGeometry } from 'three';
import { merge, type Triple } from './paint.ts';

/** A grid of so many vertices each way, each placed and given its uv by the caller. */
function grid(
  columns: number,
  rows: number,
  place: (column: number, row: number) => { at: Triple; uv: readonly [number, number] },
): BufferGeometry {
  const geometry = new PlaneGeometry(1, 1, columns - 1, rows - 1);
  for (let vertex = 0; vertex < columns * rows; vertex++) {
    const { at, uv } = place(vertex % columns, Math.floor(vertex / columns));
    geometry.getAttribute('position').setXYZ(vertex, ...at);
    geometry.getAttribute('uv').setXY(vertex, ...uv);
  }
  geometry.computeVertexNormals();
  return geometry;
}

export const evenly = (from: number, to: number, pieces: number): number[] =>
  Array.from({ length: pieces + 1 }, (_, piece) => from + ((to - from) * piece) / (pieces || 1));

/** Rising positive values, with their negatives before them. */
export const mirrored = (values: readonly number[]): number[] => [
  ...values.map((value) => -value).reverse(),
  ...values,
];

/** A level sheet with vertices where the given lines cross, so that baked shade can be fine only where it must. */
export function sheet(
  xs: readonly number[],
  zs: readonly number[],
  y: number,
  [tileX, tileZ]: readonly [number, number],
): BufferGeometry {
  return grid(xs.length, zs.length, (column, row) => {
    const [x, z] = [xs[column] ?? 0, zs[row] ?? 0];
    return { at: [x, y, z], uv: [x / tileX, z / tileZ] };
  });
}

/** A point of a moulding's section: how far outside the frame's opening, and how high. */
export type ProfilePoint = readonly [outwards: number, y: number];

/** Four mitred lengths of a moulding round an opening, with the grain along each. The profile runs inside to outside. */
export function mitredFrame(
  length: number,
  width: number,
  profile: readonly ProfilePoint[],
  pieces = 8,
): BufferGeometry {
  return merge(
    [0, 1, 2, 3].map((side) => {
      const [run, away] = side % 2 ? [width / 2, length / 2] : [length / 2, width / 2];
      return grid(pieces + 1, profile.length, (column, row) => {
        const [outwards, y] = profile[row] ?? [0, 0];
        const x = (run + outwards) * ((2 * column) / pieces - 1);
        const round = outwards + (row < profile.length / 2 ? y : 2 * Math.max(...profile.map(([, top]) => top)) - y);
        return { at: [x, y, away + outwards], uv: [x / 70 + side * 0.37, round / 16 + side * 0.29] };
      }).rotateY((side * Math.PI) / 2);
    }),
  );
}
