import { BufferGeometry, Vector3 } from 'three';
import { BALL_FACES, type BallFace, type Colour } from '../../../../core/game/table/ball.ts';
import { cross, dot, type Vector } from '../../../../core/game/table/space.ts';
import { merge, paint } from '../shapes/paint.ts';

/** The share of each face that is flat. The rest catches the light as a moulded edge does. */
const FLAT_SHARE = 0.9;

function anticlockwise({ corners, normal }: BallFace): Vector3[] {
  const [first = normal] = corners;
  const middle = new Vector3().copy(normal).multiplyScalar(dot(first, normal));
  const start = new Vector3().copy(first).sub(middle);
  const angleOf = (corner: Vector): number => Math.atan2(dot(corner, cross(normal, start)), dot(corner, start));
  return corners.toSorted((a, b) => angleOf(a) - angleOf(b)).map((corner) => new Vector3().copy(corner));
}

function faceShape(face: BallFace): BufferGeometry {
  const outer = anticlockwise(face);
  const count = outer.length;
  const normal = new Vector3().copy(face.normal);
  const inner = outer.map((corner) => corner.clone().projectOnVector(normal).lerp(corner, FLAT_SHARE));
  const rim = outer.flatMap((_, at) => {
    const next = (at + 1) % count;
    return [at, next, count + at, next, count + next, count + at];
  });
  const flat = outer.slice(2).flatMap((_, at) => [count, count + at + 1, count + at + 2]);
  const normals = [...outer.map((corner) => corner.clone().normalize()), ...inner.map(() => normal)];
  return new BufferGeometry()
    .setFromPoints([...outer, ...inner])
    .setAttribute('normal', new BufferGeometry().setFromPoints(normals).getAttribute('position'))
    .setIndex([...rim, ...flat]);
}

/** The very faces that the physics rolls on, each in its own colour. */
export const ballShape = (paints: Readonly<Record<Colour, string>>): BufferGeometry =>
  merge(BALL_FACES.map((face) => paint(faceShape(face), paints[face.colour])));
