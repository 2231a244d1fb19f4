import type { ColliderDesc } from '@dimforge/rapier3d-compat';

/** How the plastic ball behaves against a surface. docs/physics.md gives each figure's basis. */
export interface Material {
  readonly friction: number;
  readonly restitution: number;
}

export const MATERIALS = {
  felt: { friction: 0.4, restitution: 0.3 },
  metal: { friction: 0.2, restitution: 0.35 },
  wood: { friction: 0.4, restitution: 0.15 },
  net: { friction: 0.9, restitution: 0.02 },
  skin: { friction: 0.8, restitution: 0.05 },
} as const satisfies Record<string, Material>;

export const madeOf = (shape: ColliderDesc, { friction, restitution }: Material): ColliderDesc =>
  shape.setFriction(friction).setRestitution(restitution);
