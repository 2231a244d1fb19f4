import { Box3, type BufferGeometry, Matrix4, Vector3 } from 'three';
import { createRandom, type Random } from '../../../../../core/random.ts';

import type { Light } from '../../drawing/light.ts';
import { Quads } from '../../drawing/quads.ts';
import { bake, merge } from '../../shapes/paint.ts';
import type { PlacePiece } from '../place.ts';
import { atWall, type RoomLight, type RoomWall, turnOf, WALLS } from './room.ts';
import { lightRound, TABLE_TOP } from './table.ts';

/** Builds the parts of one thing, which stands on the origin and faces +z. */
export type Thing = (random: Random) => readonly BufferGeometry[];

export interface Prop {
  readonly thing: Thing;
  readonly at: Vector3;
  readonly turn: number;
}

/** A prop's shape in its place, and the box that it fills in its own frame. */
interface Built {
  readonly shape: BufferGeometry;
  readonly bounds: Box3;
  readonly placing: Matrix4;
}

function build({ thing, at, turn }: Prop): Built {
  const shape = merge(thing(createRandom(Math.round(at.x), Math.round(at.z))));
  shape.computeBoundingBox();
  const bounds = new Box3().copy(shape.boundingBox ?? new Box3());
  const placing = new Matrix4().makeRotationY(turn).setPosition(at);
  return { shape: shape.applyMatrix4(placing), bounds, placing };
}

/** A soft patch under each prop that stands on the ground. It is softer for a tall one. */
function shadowsShape(props: readonly Built[]): Quads {
  const standing = props.filter(({ bounds }) => bounds.min.y < 1);
  const quads = new Quads(standing.length);
  return quads.rewrite(() => {
    for (const { bounds, placing } of standing) {
      const [size, middle] = [bounds.getSize(new Vector3()), bounds.getCenter(new Vector3())];
      const radius = 0.4 * Math.min(size.x, size.z);
      const softness = Math.min(radius, 0.25 + 0.35 * size.y, 24);
      const [length, halfWidth] = [size.x - 2 * radius, size.z / 2 - radius];
      for (const along of [-radius - softness, length + radius + softness]) {
        for (const across of [-size.z / 2 - softness, size.z / 2 + softness]) {
          const corner = new Vector3(middle.x - length / 2 + along, 0.04 + 0.01 * size.y, middle.z + across);
          quads.corner(corner.applyMatrix4(placing), [along, across, length, radius], [softness, halfWidth, 0, 0.5]);
        }
      }
    }
  });
}

/** A piece for each group of props, so that a group behind the camera is not drawn, and one for all their shadows. */
export function piecesOf(
  groups: readonly (readonly Prop[])[],
  light: RoomLight,
  layer: 'furniture' | 'table' = 'furniture',
): PlacePiece[] {
  const kept = new Map<Prop, Built>();
  const built = (prop: Prop): Built => {
    const made = kept.get(prop) ?? build(prop);
    kept.set(prop, made);
    return made;
  };
  return [
    ...groups.map(
      (props): PlacePiece => ({
        shape: () => bake(merge(props.map((prop) => built(prop).shape)), light),
        finish: 'matt',
        layer,
      }),
    ),
    {
      shape: () => shadowsShape(groups.flat().map(built)),
      finish: 'shadow',
      layer: layer === 'table' ? 'shadows' : 'room',
    },
  ];
}

/** Where a thing stands: so far to the right of a wall's middle, so far out from it, and turned by so many radians. */
type AtWall = readonly [thing: Thing, along: number, out: number, turn?: number];

export function furniture(walls: Readonly<Record<RoomWall, readonly AtWall[]>>, light: RoomLight): PlacePiece[] {
  const groups = WALLS.map((wall) =>
    walls[wall].map(([thing, along, out, turn = 0]) => ({
      thing,
      at: atWall(wall, along, 0, out),
      turn: turnOf(wall) + turn,
    })),
  );
  return piecesOf(groups, light);
}

/** Small things that lie on the table beside the board. */
export function onTable(
  things: readonly (readonly [thing: Thing, x: number, z: number, turn: number])[],
  light: Light,
): PlacePiece[] {
  const props = things.map(([thing, x, z, turn]) => ({ thing, at: new Vector3(x, TABLE_TOP, z), turn }));
  return piecesOf([props], lightRound(light), 'table');
}
