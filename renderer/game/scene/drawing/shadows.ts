import { distance, headingTo, type Spot, stepFrom, type Vector } from '../../../../core/game/table/space.ts';
import { TO_LAMP } from './light.ts';
import type { Four, Quads } from './quads.ts';
import { onFelt } from './strokes.ts';

/** A rounded stand-in for part of a solid. A handful cast a figure's soft shadow with no second pass over the scene. */
export interface Capsule {
  readonly from: Vector;
  readonly to: Vector;
  readonly radius: number;
  /** Less than 1 for something that lets light through. */
  readonly density?: number;
}

const DARKNESS = 0.5;

const shadowOf = ({ x, y, z }: Vector): Spot => ({
  x: x - (y * TO_LAMP.x) / TO_LAMP.y,
  z: z - (y * TO_LAMP.z) / TO_LAMP.y,
});

/** Sharp and dark where the solid touches the felt, softer and paler the higher it is. */
export function castShadow(quads: Quads, { from, to, radius, density = 1 }: Capsule): void {
  const [start, end] = [shadowOf(from), shadowOf(to)];
  const heading = headingTo(start, end);
  const span = distance(start, end);
  const softnessAt = (height: number): number => 0.1 + 0.22 * radius + 0.045 * Math.max(0, height);
  const reach = radius + softnessAt(Math.max(from.y, to.y));
  for (const [along, height] of [
    [-reach, from.y],
    [span + reach, to.y],
  ] as const) {
    const ink: Four = [softnessAt(height), 0, 0, (DARKNESS * density) / (1 + 0.05 * Math.max(0, height))];
    for (const across of [-reach, reach]) {
      quads.corner(onFelt(stepFrom(start, heading, along, across)), [along, across, span, radius], ink);
    }
  }
}
