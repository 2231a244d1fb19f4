import { type ReactElement, useRef } from 'react';
import type { Group } from 'three';
import { HAND } from '../../../../core/game/table/figures.ts';
import { add, vector } from '../../../../core/game/table/space.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import { orderOf } from '../drawing/layers.ts';
import { type Cast, Shadows } from '../drawing/marks.tsx';
import { glassMaterial } from '../drawing/materials.ts';
import type { Capsule } from '../drawing/shadows.ts';
import { useDisposable } from '../drawing/use-disposable.ts';
import { useScene } from '../scene-context.ts';
import { handShape, WRIST } from './hand-shape.ts';
import { place, shadowPart } from './placing.ts';

const SHADOW: readonly Capsule[] = [
  { from: add(HAND.centre, vector(-1, 0, 0)), to: HAND.centre, radius: HAND.half.z * 0.75, density: 0.35 },
];

/** The hand that holds a kicker, shown for as long as the ball can hit it. One sees through it to the play. */
export function Hand({ side }: { readonly side: Side }): ReactElement {
  const { model, detail } = useScene();
  const hand = useRef<Group>(null);
  const geometry = useDisposable(() => handShape(Math.ceil(detail.roundness * 0.7)), [detail]);
  const outline = useDisposable(() => glassMaterial(...WRIST), []);
  const glass = useDisposable(() => glassMaterial(...WRIST), []);

  function poseAndShadow(cast: Cast): void {
    place(hand.current, model.poses.kickers[side]?.hand);
    shadowPart(cast, hand.current, SHADOW);
  }

  // The first pass writes only depth, so that the second shows the nearest skin and not the fingers behind it.
  return (
    <>
      <group ref={hand}>
        <mesh geometry={geometry} material={outline} material-colorWrite={false} renderOrder={orderOf('hand-depth')} />
        <mesh geometry={geometry} material={glass} renderOrder={orderOf('hand')} />
      </group>
      <Shadows capsules={SHADOW.length} draw={poseAndShadow} />
    </>
  );
}
