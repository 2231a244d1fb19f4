import { type BufferGeometry, type Color, MathUtils, type Vector3 } from 'three';
import { BOARD, HALF_LENGTH, HALF_WIDTH } from '../../../../../core/game/table/dimensions.ts';
import { createRandom } from '../../../../../core/random.ts';
import { type Lamp, type Light, lightOnTable } from '../../drawing/light.ts';
import { bake, merge, paint } from '../../shapes/paint.ts';
import { evenly, mirrored, sheet } from '../../shapes/sheets.ts';
import { FELT, GREY_GAIN, noise } from '../../table/textures.ts';
import type { Board, PlacePiece } from '../place.ts';

interface Cloth extends Omit<Board, 'rails'> {
  /** The distance between the points at which the light is worked out, in centimetres. */
  readonly grain: number;
}

const TILE = [34, 34] as const;

/** How far a point on the felt is in the shadow of a rail, for one lamp. */
function railShadow({ x, z }: Vector3, { towards }: Lamp): number {
  const beside = (along: number, half: number, towardsLamp: number): number => {
    const length = (Math.sign(along) * towardsLamp * BOARD.railHeight) / towards.y;
    return length > 0 ? 1 - MathUtils.smoothstep(half - Math.abs(along), length - 0.7, length + 0.9) : 0;
  };
  return 0.85 * Math.max(beside(x, BOARD.length / 2, towards.x), beside(z, BOARD.width / 2, towards.z));
}

function feltShape(light: Light, { colours, fields: [along, across], surround, grain }: Cloth): BufferGeometry {
  const wear = noise(createRandom(2), 13, 9);
  const lit = (at: Vector3, normal: Vector3): Color => {
    const toRail = Math.min(BOARD.length / 2 - Math.abs(at.x), BOARD.width / 2 - Math.abs(at.z));
    const seam = 1 - 0.5 * Math.exp(-toRail / 1.1);
    const worn = 1 + 0.05 * wear(at.x / BOARD.length + 0.5, at.z / BOARD.width + 0.5);
    return lightOnTable(light, at, normal, (lamp) => railShadow(at, lamp)).multiplyScalar(seam * worn);
  };
  const fieldsOf = (half: number, count: number): number[][] => {
    const size = (2 * half) / count;
    return evenly(-half, half - size, count - 1).map((from) => evenly(from, from + size, Math.ceil(size / grain)));
  };
  const besideRails = (line: number, rail: number): number[][] => {
    const lines = mirrored(evenly(line, rail, Math.ceil((rail - line) / 1.4)));
    return [lines.filter((at) => at < 0), lines.filter((at) => at > 0)];
  };
  const [left = [], right = []] = besideRails(HALF_LENGTH, BOARD.length / 2);
  const [far = [], near = []] = besideRails(HALF_WIDTH, BOARD.width / 2);
  const columns = [left, ...fieldsOf(HALF_LENGTH, along), right];
  const rows = [far, ...fieldsOf(HALF_WIDTH, across), near];
  const patches = columns.flatMap((xs, column) =>
    rows.map((zs, row) => {
      const isOutside = [left, right].includes(xs) || [far, near].includes(zs);
      return paint(sheet(xs, zs, 0, TILE), isOutside ? surround : colours[(column + row) % 2 ? 1 : 0]);
    }),
  );
  return bake(merge(patches), lit, GREY_GAIN);
}

export const feltOf = (light: Light, cloth: Cloth): PlacePiece => ({
  shape: () => feltShape(light, cloth),
  artwork: FELT,
  finish: 'felt',
  layer: 'felt',
});
