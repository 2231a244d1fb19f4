import { type ReactElement, useRef } from 'react';
import type { BufferGeometry, Group } from 'three';
import { HAND } from '../../../core/table/figures.ts';
import { vector } from '../../../core/table/space.ts';
import { orderOf } from '../drawing/layers.ts';
import { Marks } from '../drawing/marks.tsx';
import { enamelMaterial } from '../drawing/materials.ts';
import type { Quads } from '../drawing/quads.ts';
import type { Capsule } from '../drawing/shadows.ts';
import { useDisposable } from '../drawing/use-disposable.ts';
import { useScene } from '../scene-context.ts';
import { merge, type Triple } from '../shapes/paint.ts';
import { bar, egg, limb } from '../shapes/solids.ts';
import type { Outfit } from './anatomy.ts';
import type { FigureProps } from './kicker.tsx';
import { place, shadowPart } from './placing.ts';

const { centre, half } = HAND;

/** A point in the hand's solid box, from -1 to 1 along and across it and from 0 to 1 up. */
const inBox = (along: number, up: number, across: number): Triple => [
  centre.x + along * half.x,
  up * 2 * half.y,
  centre.z + across * half.z,
];

function finger(joints: readonly Triple[], radius: number, skin: string, corners: number): BufferGeometry[] {
  return joints
    .slice(1)
    .map((joint, bone) => bar(joints[bone] ?? joint, joint, radius * (1 - 0.08 * bone), skin, corners));
}

/** A left hand on its fingertips, with thumb and forefinger reaching for the figure's base. */
function handShape({ skin, shirt, ink }: Outfit, corners: number): BufferGeometry {
  const palm = limb(
    [
      [inBox(-1.5, 0.86, 0), 0, shirt],
      [inBox(-1.48, 0.855, 0), [1.1, 1.5]],
      [inBox(-1.12, 0.76, 0), [1.1, 1.5], ink],
      [inBox(-0.98, 0.73, 0), [1.05, 1.45]],
      [inBox(-0.97, 0.725, 0), [0.85, 1.25], skin],
      [inBox(-0.6, 0.68, -0.02), [0.9, 1.5]],
      [inBox(-0.1, 0.7, -0.08), [0.85, 1.9]],
      [inBox(0.4, 0.72, -0.14), [0.62, 1.95]],
      [inBox(0.58, 0.7, -0.14), [0.3, 1.6]],
      [inBox(0.6, 0.7, -0.14), 0],
    ],
    corners + 4,
  );
  return merge([
    palm,
    egg(inBox(-0.3, 0.5, 0.42), [1.3, 0.85, 0.85], skin, corners),
    ...finger([inBox(-0.2, 0.48, 0.55), inBox(0.55, 0.3, 0.76), inBox(1.2, 0.16, 0.5)], 0.58, skin, corners),
    ...finger(
      [inBox(0.4, 0.74, 0.36), inBox(1.15, 0.72, 0.22), inBox(1.55, 0.45, -0.02), inBox(1.72, 0.2, -0.2)],
      0.5,
      skin,
      corners,
    ),
    ...finger(
      [inBox(0.42, 0.76, 0.02), inBox(1.1, 0.7, -0.16), inBox(1.35, 0.4, -0.38), inBox(1.35, 0.13, -0.5)],
      0.5,
      skin,
      corners,
    ),
    ...finger(
      [inBox(0.38, 0.73, -0.34), inBox(0.92, 0.62, -0.54), inBox(1.02, 0.34, -0.7), inBox(0.92, 0.12, -0.76)],
      0.48,
      skin,
      corners,
    ),
    ...finger(
      [inBox(0.28, 0.68, -0.66), inBox(0.62, 0.52, -0.86), inBox(0.62, 0.28, -0.96), inBox(0.48, 0.11, -0.96)],
      0.42,
      skin,
      corners,
    ),
  ]);
}

const SHADOW: readonly Capsule[] = [
  { from: vector(...inBox(-0.8, 0.6, 0)), to: vector(...inBox(0.4, 0.4, -0.1)), radius: half.z * 0.75, density: 0.6 },
];

/** The hand that holds a kicker. The ball can hit it, so it is shown for just as long as that is so. */
export function Hand({ side, outfit }: FigureProps): ReactElement {
  const { stage, detail } = useScene();
  const hand = useRef<Group>(null);
  const geometry = useDisposable(() => handShape(outfit, detail.roundness), [outfit, detail]);
  const skin = useDisposable(() => enamelMaterial(0.25), []);

  function poseAndShadow(shadows: Quads): void {
    place(hand.current, stage.poses.kickers[side]?.hand);
    shadowPart(shadows, hand.current, SHADOW);
  }

  return (
    <>
      <group ref={hand}>
        <mesh geometry={geometry} material={skin} renderOrder={orderOf('solids')} />
      </group>
      <Marks layer="shadows" capacity={SHADOW.length} draw={poseAndShadow} />
    </>
  );
}
