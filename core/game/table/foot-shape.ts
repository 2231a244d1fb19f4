import { ColliderDesc } from '@dimforge/rapier3d-compat';
import { FOOT, FOOT_TRAITS, type Foot, LEG } from './figures.ts';
import type { Shape } from './solid.ts';
import { RIGHT, spanning, toTable, turnAbout, vector } from './space.ts';

/** A true cylinder: the facets of a hull would turn a steady change of offset into steps. */
export function footShape(foot: Foot): Shape {
  const lean = FOOT_TRAITS[foot].lean;
  const toe = { position: vector(0, -LEG.length, 0), rotation: turnAbout(RIGHT, lean) };
  const halfHeight = FOOT.height / Math.cos(lean) / 2;
  const { x, y, z } = toTable(toe, vector(-FOOT.radius, halfHeight, 0));
  return {
    bounds: spanning([FOOT.heel, 0], [-LEG.length, FOOT.height - LEG.length], [-FOOT.radius, FOOT.radius]),
    describe: () => ColliderDesc.cylinder(halfHeight, FOOT.radius).setTranslation(x, y, z).setRotation(toe.rotation),
  };
}
