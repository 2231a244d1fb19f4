import { type ReactElement, useRef } from 'react';
import { GreaterDepth, type Group } from 'three';
import { BALL_RADIUS, type Colour } from '../../../../core/game/table/ball.ts';
import { BALL_FINISH } from '../ball-paints.ts';
import { IN_CLOSE_UP, orderOf } from '../drawing/layers.ts';
import { useLighting } from '../drawing/lighting.ts';
import { enamelMaterial } from '../drawing/lit-materials.ts';
import { type Cast, Shadows } from '../drawing/marks.tsx';
import { useDisposable } from '../drawing/use-disposable.ts';
import { useScene } from '../scene-context.ts';
import { ballShape } from './ball-shape.ts';
import { place } from './placing.ts';

export function Ball({ paints }: { readonly paints: Readonly<Record<Colour, string>> }): ReactElement {
  const { model } = useScene();
  const ball = useRef<Group>(null);
  const geometry = useDisposable(() => ballShape(paints), [paints]);
  const lighting = useLighting();
  const plastic = useDisposable(() => enamelMaterial(BALL_FINISH, lighting), [lighting]);
  const ghost = useDisposable(() => enamelMaterial({ ...BALL_FINISH, opacity: 0.85 }, lighting), [lighting]);

  function poseAndShadow(cast: Cast): void {
    const { position } = model.poses.ball;
    place(ball.current, model.poses.ball);
    cast({ from: position, to: position, radius: BALL_RADIUS * 0.9, density: 1.2 });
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
      <Shadows capsules={1} draw={poseAndShadow} />
    </>
  );
}
