import { Color, MathUtils, Vector3 } from 'three';
import type { Triple } from '../shapes/paint.ts';

// Amounts of light are linear red, green and blue. With 1 of each, a paint shows its own colour.

export interface Lamp {
  /** A unit step from the table towards it. */
  readonly towards: Vector3;
  readonly colour: Color;
  /** The darkness of the shadows that it casts, from 0 to 1. */
  readonly shadow: number;
  /** How large it looks from the table, in radians. A larger lamp has a broader highlight. */
  readonly size: number;
}

/** The light on a table. Shaders, baked surfaces and shadows all read it, so they agree. */
export interface Light {
  readonly lamps: readonly Lamp[];
  /** What comes from all over the ceiling, and what the felt throws back. */
  readonly above: Color;
  readonly below: Color;
  /** The share of the lamps' light that reaches a spot of the table. */
  pool(x: number, z: number): number;
}

export const lamp = (towards: Triple, colour: Triple, shadow: number, size: number): Lamp => ({
  towards: new Vector3(...towards).normalize(),
  colour: new Color(...colour),
  shadow,
  size,
});

/** Light reaches this far round a shape, beyond the side that faces the lamp. */
const WRAP = 0.15;
/** A little light comes from the camera, so that a figure with a lamp behind him still shows his kit. */
const FROM_CAMERA = 0.3;
/** Less than 1, so that white paint in full light still shows its shape. */
const EXPOSURE = 0.85;

/** The light on a matt surface. `reaching` gives the share of each lamp's light that gets there. */
function lightOn(light: Light, normal: Vector3, reaching: (lamp: Lamp) => number = () => 1): Color {
  const sum = light.below.clone().lerp(light.above, 0.5 + 0.5 * normal.y);
  for (const lamp of light.lamps) {
    const share = reaching(lamp) * Math.max(0, (normal.dot(lamp.towards) + WRAP) / (1 + WRAP));
    sum.add(lamp.colour.clone().multiplyScalar(share));
  }
  return sum;
}

/**
 * The light on a figure or the ball, which never outshines its paint. `facing` is 1 for a surface that faces the camera,
 * and 0 for one seen edge on. `evenness` lifts the shade, from not at all at 0 to wholly at 1.
 */
export function lightOnPaint(light: Light, normal: Vector3, facing: number, evenness: number): Color {
  const sum = lightOn(light, normal).addScalar(FROM_CAMERA * facing ** 2);
  return sum.fromArray(sum.toArray().map((amount) => MathUtils.lerp(Math.min(EXPOSURE * amount, 1), 1, evenness)));
}

/** `lightOnPaint` for a shader, which is given `uniformsOf` the light and their number as `LAMPS`. */
export const LIGHT_ON_PAINT = /* glsl */ `
  uniform vec3 above, below, lampColours[LAMPS];
  uniform vec4 lamps[LAMPS];
  vec3 lightOnPaint(vec3 normal, float facing, float evenness) {
    vec3 sum = mix(below, above, 0.5 + 0.5 * normal.y) + ${FROM_CAMERA} * facing * facing;
    for (int lamp = 0; lamp < LAMPS; lamp++) {
      sum += lampColours[lamp] * max(0.0, (dot(normal, lamps[lamp].xyz) + ${WRAP}) / ${1 + WRAP});
    }
    return mix(min(${EXPOSURE} * sum, 1.0), vec3(1.0), evenness);
  }`;

export const uniformsOf = ({ lamps, above, below }: Light): Record<string, { value: unknown }> => ({
  above: { value: above },
  below: { value: below },
  lampColours: { value: lamps.map(({ colour }) => colour) },
  lamps: { value: lamps.flatMap(({ towards, size }) => [...towards.toArray(), size]) },
});

/** The light on a part of the table that never moves, with the pool's edge and any shade. */
export const lightOnTable = (light: Light, at: Vector3, normal: Vector3, shade?: (lamp: Lamp) => number): Color => {
  const pool = light.pool(at.x, at.z);
  return lightOn(light, normal, (lamp) => pool * (1 - (shade?.(lamp) ?? 0))).multiplyScalar(0.6 + 0.4 * pool);
};
