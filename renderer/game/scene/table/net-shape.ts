import { type BufferGeometry, PlaneGeometry, Vector3 } from 'three';
import type { End } from '../../../../core/game/table/dimensions.ts';
import type { Vector } from '../../../../core/game/table/space.ts';
import { merge } from '../shapes/paint.ts';
import { BACK, FRONT, SIDE, TOP } from './goal-measures.ts';

const MESH_SIZE = 0.48;
const PIECES = 8;
/** How far the netting gives at most, and how far round the ball it does. */
export const MOST_GIVE = 0.8;
const SPREAD = 2.6;

/** It faces +z, and `slack` runs from 0 where it is tied to the frame to 1 in its middle. */
function panel(width: number, height: number): BufferGeometry {
  const plane = new PlaneGeometry(width, height, PIECES, PIECES);
  const uv = plane.getAttribute('uv');
  const slack = uv.clone();
  for (let vertex = 0; vertex < uv.count; vertex++) {
    const [u, v] = [uv.getX(vertex), uv.getY(vertex)];
    slack.setX(vertex, Math.sqrt(16 * u * (1 - u) * v * (1 - v)));
    uv.setXY(vertex, u * Math.round(width / MESH_SIZE), v * Math.round(height / MESH_SIZE));
  }
  return plane.setAttribute('slack', slack);
}

/** The back, roof and sides, all facing outwards. */
export function netShape(end: End): BufferGeometry {
  const [depth, middle] = [BACK - FRONT, (BACK + FRONT) / 2];
  const net = merge([
    panel(2 * SIDE, TOP)
      .rotateY(Math.PI / 2)
      .translate(BACK, TOP / 2, 0),
    panel(depth, 2 * SIDE)
      .rotateX(-Math.PI / 2)
      .translate(middle, TOP, 0),
    panel(depth, TOP).translate(middle, TOP / 2, SIDE),
    panel(depth, TOP)
      .rotateY(Math.PI)
      .translate(middle, TOP / 2, -SIDE),
  ]).rotateY(end === 1 ? 0 : Math.PI);
  return net.setAttribute('taut', net.getAttribute('position').clone());
}

/** Pushes the netting out round a point. With no give it hangs as it was made. */
export function bulge(net: BufferGeometry, at: Vector, give: number): void {
  const positions = net.getAttribute('position');
  const [point, outwards] = [new Vector3(), new Vector3()];
  for (let vertex = 0; vertex < positions.count; vertex++) {
    point.fromBufferAttribute(net.getAttribute('taut'), vertex);
    outwards.fromBufferAttribute(net.getAttribute('normal'), vertex);
    const nearness = Math.exp(-point.distanceToSquared(at) / SPREAD ** 2);
    point.addScaledVector(outwards, give * nearness * net.getAttribute('slack').getX(vertex));
    positions.setXYZ(vertex, point.x, point.y, point.z);
  }
  positions.needsUpdate = true;
}
