import { Vector3 } from 'three';

/** Towards the lamp over the table. Shaders, baked surfaces and shadows all read it, so they agree. */
export const TO_LAMP = new Vector3(-0.5, 1, 0.36).normalize();

/** How bright a matt surface with this normal is, where one that faces upwards has 1. */
export function brightnessFacing(normal: Vector3): number {
  const direct = Math.max(0, normal.dot(TO_LAMP)) / TO_LAMP.y;
  return 0.58 + 0.12 * normal.y + 0.3 * direct;
}

/** The lamp's pool of light: 1 over the centre spot, fading towards the room. */
export function lampPool(x: number, z: number): number {
  return 1 / (1 + ((x + 6) / 128) ** 2 + ((z - 2) / 105) ** 2);
}
