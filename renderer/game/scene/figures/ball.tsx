import { type ReactElement, useRef } from 'react';
import { GreaterDepth, type Group } from 'three';
import { BALL_RADIUS, type Colour } from '../../../../core/game/table/ball.ts';
import { IN_CLOSE_UP, orderOf } from '../drawing/layers.ts';
import { Marks } from '../drawing/marks.tsx';
import { enamelMaterial } from '../drawing/materials.ts';
import type { Quads } from '../drawing/quads.ts';
import { castShadow } from '../drawing/shadows.ts';
import { useDisposable } from '../drawing/use-disposable.ts';
import { useScene } from '../scene-context.ts';
import { ballShape } from './ball-shape.ts';
import { place } from './placing.ts';

export function Ball({ paints }: { readonly paints: Readonly<Record<Colour, string>> }): ReactElement {
  const { model } = useScene();
  const ball = useRef<Group>(null);
  const geometry = useDisposable(() => ballShape(paints), [paints]);
  const plastic = useDisposable(() => enamelMaterial(0.22), []);
  const ghost = useDisposable(() => enamelMaterial(0.22, 0.85), []);

  function poseAndShadow(shadows: Quads): void {
    const { position } = model.poses.ball;
    place(ball.current, model.poses.ball);
    castShadow(shadows, { from: position, to: position, radius: BALL_RADIUS * 0.9, density: 1.35 });
  }

  // The ghost is a see-through copy, drawn only where something is in front, so that nothing ever hides the ball.
  return (
    <>
      <group ref={ball}>
        <mesh
          geometry={geometry}
          material={ghost}
          material-depthFunc={GreaterDepth}
          material-depthWrite={false}
          renderOrder={orderOf('ghost')}
        />
        <mesh
          geometry={geometry}
          material={plastic}
          material-transparent
          renderOrder={orderOf('ball')}
          layers-mask={IN_CLOSE_UP}
        />
      </group>
      <Marks layer="shadows" capacity={1} draw={poseAndShadow} />
    </>
  );
}
