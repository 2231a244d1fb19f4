import { type ReactElement, useCallback, useRef } from 'react';
import type { BufferGeometry, Group, Mesh } from 'three';
import { KEEPER } from '../../../../core/game/table/figures.ts';
import {
  distance,
  dot,
  headingTo,
  RIGHT,
  rotate,
  toTable,
  turnToHeading,
  UP,
  vector,
} from '../../../../core/game/table/space.ts';
import { type Cast, Shadows } from '../drawing/marks.tsx';
import { Solid } from '../drawing/solid.tsx';
import { useScene } from '../scene-context.ts';
import { BOX_SHADOW, buttonBox, diveButton, KEEPER_SHADOW, keeperBody, rod } from './keeper-shapes.ts';
import type { FigureProps } from './kicker.tsx';
import { place, shadowPart } from './placing.ts';

const BUTTON_TRAVEL = 0.3;

/** The keeper on his rod, which swivels in the goal's mount and ends in the box with his two dive buttons. */
export function Keeper({ side, outfit }: FigureProps): ReactElement {
  const { model } = useScene();
  const figure = useRef<Mesh>(null);
  const handle = useRef<Group>(null);
  const shaft = useRef<Mesh>(null);
  const buttons = useRef<Group>(null);
  const body = useCallback((corners: number): BufferGeometry => keeperBody(outfit, corners), [outfit]);

  function poseAndShadow(cast: Cast): void {
    const pose = model.poses.keepers[side];
    const back = toTable(pose, vector(0, KEEPER.rodHeight, 0));
    const mount = vector(Math.sign(back.x) * KEEPER.mountDistance, KEEPER.rodHeight, 0);
    const swivel = turnToHeading(headingTo(mount, back));
    const lean = dot(rotate(pose.rotation, UP), rotate(swivel, RIGHT));
    place(figure.current, pose);
    place(handle.current, { position: mount, rotation: swivel });
    shaft.current?.scale.setX(distance(mount, back) - 0.15);
    for (const button of buttons.current?.children ?? []) {
      button.position.y = -BUTTON_TRAVEL * Math.max(0, lean * Math.sign(button.position.z));
    }
    shadowPart(cast, figure.current, KEEPER_SHADOW);
    shadowPart(cast, handle.current, BOX_SHADOW);
    cast({ from: mount, to: back, radius: KEEPER.rodRadius, density: 0.8 });
  }

  return (
    <>
      <Solid ref={figure} shape={body} />
      <group ref={handle}>
        <Solid ref={shaft} shape={rod} />
        <Solid shape={buttonBox} gloss={0.6} />
        <group ref={buttons}>
          <Solid shape={diveButton} position-z={-0.62} />
          <Solid shape={diveButton} position-z={0.62} />
        </group>
      </group>
      <Shadows capsules={KEEPER_SHADOW.length + BOX_SHADOW.length + 1} draw={poseAndShadow} />
    </>
  );
}
