import { type BufferGeometry, Color, MathUtils, PlaneGeometry, Vector3 } from 'three';
import { Quads } from '../../drawing/quads.ts';
import { bake, merge, paint, rgb, type Triple } from '../../shapes/paint.ts';
import { evenly, sheet } from '../../shapes/sheets.ts';
import type { Artwork } from '../../table/textures.ts';
import type { PlacePiece } from '../place.ts';
import { FLOOR } from './table.ts';

/** Each wall is this far from the centre spot. */
export const TO_WALL = 330;
const ROOM_HEIGHT = 260;

/** The walls, anticlockwise from above. The standard camera looks at the far one. */
export const WALLS = ['far', 'left', 'near', 'right'] as const;
export type RoomWall = (typeof WALLS)[number];

export const turnOf = (wall: RoomWall): number => (WALLS.indexOf(wall) * Math.PI) / 2;

/** A point so far to the right of a wall's middle, above the floor, and out from the wall. */
export const atWall = (wall: RoomWall, along: number, up: number, out: number): Vector3 =>
  new Vector3(along, FLOOR + up, out - TO_WALL).applyAxisAngle(new Vector3(0, 1, 0), turnOf(wall));

export interface RoomLamp {
  readonly at: Vector3;
  readonly colour: Triple;
  /** At this distance about a third of its light is left. */
  readonly reach: number;
}

export type RoomLight = (at: Vector3, normal: Vector3) => Color;

/** The light in a room. Upright faces get less of it near the floor. */
export function roomLight(everywhere: Triple, lamps: readonly RoomLamp[], floor = FLOOR): RoomLight {
  const [toLamp, sum] = [new Vector3(), new Color()];
  return (at, normal) => {
    sum.setRGB(...everywhere).multiplyScalar(0.8 + 0.3 * normal.y);
    for (const { at: lamp, colour, reach } of lamps) {
      const away = toLamp.subVectors(lamp, at).length();
      const share = Math.max(0, 0.25 + (0.75 * toLamp.dot(normal)) / away) / (1 + (away / reach) ** 2) ** 1.5;
      sum.setRGB(sum.r + share * colour[0], sum.g + share * colour[1], sum.b + share * colour[2]);
    }
    const low = (1 - MathUtils.smoothstep(at.y - floor, 0, 45)) * (1 - Math.max(0, normal.y));
    return sum.multiplyScalar(1 - 0.55 * low);
  };
}

/** The table's shadow, as the share of the light that gets to a point of the floor. */
export function besideTable({ x, z }: Vector3): number {
  const beyond = Math.hypot(Math.max(0, Math.abs(x) - 45), Math.max(0, Math.abs(z) - 25));
  return 0.12 + 0.88 * MathUtils.smoothstep(beyond, 0, 85);
}

/** A floor from wall to wall, whose texture repeats every `tile` centimetres. */
export function floorShape(colour: string, tile: number): BufferGeometry {
  const lines = evenly(-TO_WALL, TO_WALL, 22);
  return paint(sheet(lines, lines, FLOOR, [tile, tile]), colour);
}

type Band = readonly [colour: string, left: number, top: number, width: number, height: number];

/** A strip of wall from ceiling to floor, painted with rectangles at one pixel to the centimetre. */
export const wallCovering = (width: number, bands: readonly Band[]): Artwork => ({
  width,
  height: ROOM_HEIGHT,
  draw(pen) {
    for (const [colour, ...rectangle] of bands) {
      pen.fillStyle = colour;
      pen.fillRect(...rectangle);
    }
  },
});

/** Four walls, whose texture repeats every `tile` centimetres along them and fills their height. */
export function wallsShape(tile: number): BufferGeometry {
  const walls = WALLS.map((wall) => {
    const plane = new PlaneGeometry(2 * TO_WALL, ROOM_HEIGHT, 22, 9);
    const uv = plane.getAttribute('uv');
    for (let vertex = 0; vertex < uv.count; vertex++) uv.setX(vertex, (uv.getX(vertex) * 2 * TO_WALL) / tile);
    return plane.translate(0, FLOOR + ROOM_HEIGHT / 2, -TO_WALL).rotateY(turnOf(wall));
  });
  const dimInCorners = ({ x, z }: Vector3): number => 1 - 0.25 * (Math.min(Math.abs(x), Math.abs(z)) / TO_WALL) ** 6;
  return paint(merge(walls), '#ffffff', dimInCorners);
}

/** A light that is seen itself: a bulb of one radius, which may be 0, in a halo of another. */
export interface Glow {
  readonly at: Vector3;
  readonly colour: string;
  readonly bulb: number;
  readonly halo: number;
  readonly strength: number;
}

function glowsShape(glows: readonly Glow[]): Quads {
  const quads = new Quads(glows.length);
  return quads.rewrite(() => {
    for (const { at, colour, bulb, halo, strength } of glows) {
      const { r, g, b } = rgb(colour);
      for (const right of [-1, 1]) {
        for (const up of [-1, 1]) quads.corner(at, [right, up, halo, bulb / halo], [r, g, b, strength]);
      }
    }
  });
}

export const glowsOf = (glows: () => readonly Glow[]): PlacePiece => ({
  shape: () => glowsShape(glows()),
  finish: 'glow',
  layer: 'glows',
});

/** What the table stands on. It lies in the table's shade, and is out of focus like the floor. */
export const underTable = (parts: () => readonly BufferGeometry[], light: RoomLight): PlacePiece => ({
  shape: () => bake(merge(parts()).translate(0, FLOOR, 0), light, 0.6),
  finish: 'matt',
  layer: 'furniture',
});
