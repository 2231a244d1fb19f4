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
