import { BufferAttribute, type BufferGeometry, Color, LinearSRGBColorSpace, Vector3 } from 'three';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';

export type Triple = readonly [number, number, number];

/** A CSS colour's own numbers, unconverted, as the shaders expect them. */
export const rgb = (css: string): Color => new Color().setStyle(css, LinearSRGBColorSpace);

/** Colours a geometry, each vertex darkened or lightened by `light`. */
export function paint(
  geometry: BufferGeometry,
  css: string,
  light: (at: Vector3, normal: Vector3) => number = () => 1,
): BufferGeometry {
  const { r, g, b } = rgb(css);
  const positions = geometry.getAttribute('position');
  const normals = geometry.getAttribute('normal');
  const colours = new BufferAttribute(new Float32Array(positions.count * 3), 3);
  const at = new Vector3();
  const normal = new Vector3();
  for (let vertex = 0; vertex < positions.count; vertex++) {
    const level = light(at.fromBufferAttribute(positions, vertex), normal.fromBufferAttribute(normals, vertex));
    colours.setXYZ(vertex, r * level, g * level, b * level);
  }
  return geometry.setAttribute('color', colours);
}

/** Marks a painted part as giving its own light. Such a part has normals of no length, which moving and merging keep. */
export function glowing(geometry: BufferGeometry): BufferGeometry {
  geometry.getAttribute('normal').array.fill(0);
  return geometry;
}

/** Bakes light into a painted geometry, times `gain`. The light is linear, and the colours are not. */
export function bake(
  geometry: BufferGeometry,
  light: (at: Vector3, normal: Vector3) => Color,
  gain = 1,
): BufferGeometry {
  const positions = geometry.getAttribute('position');
  const normals = geometry.getAttribute('normal');
  const colours = geometry.getAttribute('color');
  const [at, normal, colour] = [new Vector3(), new Vector3(), new Color()];
  for (let vertex = 0; vertex < positions.count; vertex++) {
    if (normal.fromBufferAttribute(normals, vertex).lengthSq() === 0) continue;
    const { r, g, b } = light(at.fromBufferAttribute(positions, vertex), normal);
    colour.fromBufferAttribute(colours, vertex).multiplyScalar(gain);
    colours.setXYZ(vertex, colour.r * Math.sqrt(r), colour.g * Math.sqrt(g), colour.b * Math.sqrt(b));
  }
  return geometry;
}

/** Joins painted parts into one geometry, which takes one draw call. */
export function merge(parts: readonly BufferGeometry[]): BufferGeometry {
  const textured = parts.every((part) => part.hasAttribute('uv'));
  return mergeGeometries(
    parts.map((part) => {
      if (!textured) part.deleteAttribute('uv');
      return part.index ? part : mergeVertices(part);
    }),
  );
}
