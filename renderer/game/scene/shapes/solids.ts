import { BufferGeometry, CapsuleGeometry, Float32BufferAttribute, Quaternion, SphereGeometry, Vector3 } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { merge, paint, type Triple } from './paint.ts';

/** One cross-section of a limb. A new colour starts here and lasts until the next one. */
export type CrossSection = readonly [
  at: Triple,
  radius: number | readonly [depth: number, width: number],
  colour?: string,
];

const UP = new Vector3(0, 1, 0);
const SIDEWAYS = new Vector3(0, 0, 1);

function ringsThrough(sections: readonly CrossSection[], corners: number): number[] {
  const centres = sections.map(([at]) => new Vector3(...at));
  return sections.flatMap(([at, radius], index) => {
    const [depth, width] = typeof radius === 'number' ? [radius, radius] : radius;
    const centre = new Vector3(...at);
    const along = (centres[index + 1] ?? centre).clone().sub(centres[index - 1] ?? centre);
    const front = along.clone().cross(SIDEWAYS).normalize();
    const side = front.clone().cross(along).normalize();
    return Array.from({ length: corners }, (_, corner) => (2 * Math.PI * corner) / corners).flatMap((angle) =>
      centre
        .clone()
        .addScaledVector(front, depth * Math.cos(angle))
        .addScaledVector(side, width * Math.sin(angle))
        .toArray(),
    );
  });
}

function trianglesOfBands(bands: number, corners: number): number[] {
  return Array.from({ length: bands * corners }, (_, vertex) => {
    const next = vertex - (vertex % corners) + ((vertex + 1) % corners);
    return [vertex, vertex + corners, next, next, vertex + corners, next + corners];
  }).flat();
}

/** A smooth skin over a row of oval sections, with a crisp edge wherever the paint changes. Widths lie along z. */
export function limb(sections: readonly CrossSection[], corners: number): BufferGeometry {
  const skin = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(ringsThrough(sections, corners), 3))
    .setIndex(trianglesOfBands(sections.length - 1, corners));
  skin.computeVertexNormals();
  const coats = sections.flatMap(([, , colour], first) => (colour ? [{ colour, first }] : []));
  return merge(
    coats.map(({ colour, first }, coat) => {
      const last = coats[coat + 1]?.first ?? sections.length - 1;
      const part = new BufferGeometry().setIndex(trianglesOfBands(last - first, corners));
      for (const name of ['position', 'normal']) {
        const values = skin.getAttribute(name).array.slice(first * corners * 3, (last + 1) * corners * 3);
        part.setAttribute(name, new Float32BufferAttribute(values, 3));
      }
      return paint(part, colour);
    }),
  );
}

export function egg(at: Triple, radii: Triple, colour: string, corners: number): BufferGeometry {
  const sphere = new SphereGeometry(1, corners, Math.ceil(corners * 0.6));
  return paint(sphere.scale(...radii).translate(...at), colour);
}

/** A round bar with round ends. */
export function bar(from: Triple, to: Triple, radius: number, colour: string, corners: number): BufferGeometry {
  const start = new Vector3(...from);
  const span = new Vector3(...to).sub(start);
  const capsule = new CapsuleGeometry(radius, span.length(), Math.ceil(corners / 6), corners)
    .applyQuaternion(new Quaternion().setFromUnitVectors(UP, span.clone().normalize()))
    .translate(...start.addScaledVector(span, 0.5).toArray());
  return paint(capsule, colour);
}

/** A box with softened edges. */
export function block(at: Triple, size: Triple, edge: number, colour: string): BufferGeometry {
  return paint(new RoundedBoxGeometry(...size, 1, edge).translate(...at), colour);
}
