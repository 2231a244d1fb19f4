import { distance, headingTo, type Spot, stepFrom, UP, type Vector } from '../../../../core/game/table/space.ts';
import type { Light } from './light.ts';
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

/** How dark the felt is right under something that touches it, and the height over which that fades. */
const CONTACT = { darkness: 0.5, fading: 0.7 };

/** How many quads the shadows of so many capsules take. */
export const quadsFor = (capsules: number, { lamps }: Light): number => capsules * (lamps.length + 1);

/** One shadow of a capsule, thrown away from a direction. `inkAt` gives its softness and darkness for a height. */
function throwShadow(
  quads: Quads,
  { from, to, radius }: Capsule,
  towards: Vector,
  inkAt: (height: number) => Four,
): void {
  const shadowOf = ({ x, y, z }: Vector): Spot => ({
    x: x - (y * towards.x) / towards.y,
    z: z - (y * towards.z) / towards.y,
  });
  const [start, end] = [shadowOf(from), shadowOf(to)];
  const heading = headingTo(start, end);
  const span = distance(start, end);
  const [first, last] = [inkAt(Math.max(0, from.y)), inkAt(Math.max(0, to.y))];
  const reach = radius + Math.max(first[0], last[0]);
  for (const [along, ink] of [
    [-reach, first],
    [span + reach, last],
  ] as const) {
    for (const across of [-reach, reach]) {
      quads.corner(onFelt(stepFrom(start, heading, along, across)), [along, across, span, radius], ink);
    }
  }
}

/** A shadow for each lamp, softer and paler the higher the solid is, and a dark patch where it is close to the felt. */
export function castShadow(quads: Quads, { lamps }: Light, capsule: Capsule): void {
  const { from, to, radius, density = 1 } = capsule;
  for (const { towards, shadow } of lamps) {
    if (shadow === 0) continue;
    throwShadow(quads, capsule, towards, (height) => [
      0.08 + 0.18 * radius + 0.04 * height,
      0,
      0,
      (shadow * density) / (1 + 0.05 * height),
    ]);
  }
  const lowest = Math.min(from.y, to.y) - radius;
  if (lowest > 4 * CONTACT.fading) return;
  throwShadow(quads, capsule, UP, (height) => [
    0.25 + 0.45 * radius,
    0,
    0,
    CONTACT.darkness * density * Math.exp(-Math.max(0, height - radius) / CONTACT.fading),
  ]);
}
