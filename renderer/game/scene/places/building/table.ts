import { type BufferGeometry, Color, PlaneGeometry, type Vector3 } from 'three';
import { BOARD } from '../../../../../core/game/table/dimensions.ts';
import { type Light, lightOnTable } from '../../drawing/light.ts';
import { bake, merge, paint } from '../../shapes/paint.ts';
import { mitredFrame, type ProfilePoint } from '../../shapes/sheets.ts';

/** Heights over the felt: of the table that the board lies on, and of the floor under it. */
export const TABLE_TOP = -1.6;
export const FLOOR = -76;

const { railHeight, railThickness } = BOARD;

const FROM_FLOOR = new Color(0.1, 0.09, 0.08);

/** How far outside the rails a point lies. */
const beyondRails = ({ x, z }: Vector3): number =>
  Math.max(Math.abs(x) - BOARD.length / 2, Math.abs(z) - BOARD.width / 2) - railThickness;

/** The light on the rails and the table, which is dim in the corner at a rail's foot. */
export const lightRound =
  (light: Light) =>
  (at: Vector3, normal: Vector3): Color => {
    const isAtFoot = at.y <= 0 && at.y >= TABLE_TOP;
    const corner = isAtFoot ? 0.65 * Math.exp(-Math.max(0, beyondRails(at)) / 1.8) : 0;
    // Only the inside of the rails gets the felt's green.
    const seen = beyondRails(at) < -1 ? light : { ...light, below: FROM_FLOOR };
    return lightOnTable(seen, at, normal).multiplyScalar(1 - corner);
  };

/** Rails whose upper edges are rounded off by so many centimetres. */
export function rails(colour: string, rounding: number): BufferGeometry {
  const edge: ProfilePoint[] = [
    // A little below the felt, or the room would sparkle through the joint.
    [0, -0.3],
    [0, 1],
    [0, railHeight - rounding - 0.1],
    [0, railHeight - rounding],
    [0.3 * rounding, railHeight - 0.3 * rounding],
    [rounding, railHeight],
    [rounding + 0.1, railHeight],
  ];
  const outer = edge.map(([inwards, y]): ProfilePoint => [railThickness - inwards, y < 0 ? TABLE_TOP : y]).reverse();
  return paint(mitredFrame(BOARD.length, BOARD.width, [...edge, ...outer]), colour);
}

/** The table's top round the board. It reaches so far beyond the rails, and its edge hangs down by `drop`. */
export function tableTop(colour: string, overhang: number, drop: number): BufferGeometry {
  const profile: ProfilePoint[] = [
    ...[0, 0.8, 2.2, 4.5, overhang - 1.2, overhang - 0.8].map((gap): ProfilePoint => [gap, 0]),
    [overhang - 0.2, 0.25],
    [overhang, 0.9],
    [overhang, drop],
  ];
  const placed = profile.map(([gap, down]): ProfilePoint => [railThickness + gap, TABLE_TOP - down]);
  return paint(mitredFrame(BOARD.length, BOARD.width, placed), colour);
}

/** A board on the inside of a rail: its middle along that rail, its length, and the stretch of the artwork that it shows. */
export type Hoarding = readonly [along: number, length: number, from: number, to: number];

/** Boards of one height on the two long rails and the two short ones. */
export function hoardings(height: number, long: readonly Hoarding[], short: readonly Hoarding[]): BufferGeometry {
  const boards = [0, 1, 2, 3].flatMap((side) => {
    const [away, list] = side % 2 ? [BOARD.length / 2, short] : [BOARD.width / 2, long];
    return list.map(([along, length, from, to]) => {
      const board = new PlaneGeometry(length, height);
      const uv = board.getAttribute('uv');
      for (let corner = 0; corner < uv.count; corner++) uv.setX(corner, uv.getX(corner) ? to : from);
      return board.translate(along, railHeight / 2 - 0.15, 0.05 - away).rotateY((side * Math.PI) / 2);
    });
  });
  return paint(merge(boards), '#ffffff');
}

/** Parts of the table as one shape in the place's light. `gain` makes up for a grey texture. */
export const litTable = (light: Light, parts: readonly BufferGeometry[], gain = 1): BufferGeometry =>
  bake(merge(parts), lightRound(light), gain);
