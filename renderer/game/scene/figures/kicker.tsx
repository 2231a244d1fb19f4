import { type ReactElement, useCallback, useMemo, useRef } from 'react';
import { type BufferGeometry, type Group, MathUtils, type Mesh } from 'three';
import { FEET, LEG } from '../../../../core/game/table/figures.ts';
import { approach } from '../../../../core/game/table/space.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import { type Cast, Shadows } from '../drawing/marks.tsx';
import { Solid, setOpacity } from '../drawing/solid.tsx';
import { usePhase, useScene } from '../scene-context.ts';
import type { Outfit } from './anatomy.ts';
import { hidesMouth } from './in-the-way.ts';
import { BODY_SHADOW, BUTTON_TRAVEL, kickerBody, kickerButton, kickingLeg, LEG_SHADOW } from './kicker-shapes.ts';
import { place, shadowPart } from './placing.ts';

export interface FigureProps {
  readonly side: Side;
  readonly outfit: Outfit;
}

/** The taker's opacity where he stands before the goal's mouth, and how fast it changes per second. */
const SEE_THROUGH = { opacity: 0.38, pace: 3 };

/** While a kick is drawn, the leg goes back by up to this many radians, and the button comes up with it. */
const WIND_UP = 0.75;

export function Kicker({ side, outfit }: FigureProps): ReactElement {
  const { model } = useScene();
  const figure = useRef<Group>(null);
  const leg = useRef<Group>(null);
  const button = useRef<Mesh>(null);
  const body = useCallback((corners: number): BufferGeometry => kickerBody(outfit, corners), [outfit]);
  const legs = useMemo(
    () => FEET.map((foot) => ({ foot, shape: (corners: number): BufferGeometry => kickingLeg(outfit, foot, corners) })),
    [outfit],
  );

  const opacity = useRef(1);
  usePhase('actors', (seconds) => {
    const { subject, isCinematic, poses, projection } = model;
    const pose = !isCinematic && subject?.side === side && poses.kickers[side];
    const isInTheWay = pose && hidesMouth(pose.position, subject.attacked, projection.camera.position);
    const wanted = isInTheWay ? SEE_THROUGH.opacity : 1;
    opacity.current = isCinematic ? 1 : approach(opacity.current, wanted, SEE_THROUGH.pace * seconds);
    if (figure.current) setOpacity(figure.current, opacity.current);
  });

  function poseAndShadow(cast: Cast): void {
    const pose = model.poses.kickers[side];
    place(figure.current, pose);
    if (!pose || !leg.current || !button.current) return;
    const drawn = (model.subject?.side === side && model.guides.kicks.find((kick) => kick.side === side)?.share) || 0;
    const legAngle = pose.legAngle - WIND_UP * drawn;
    leg.current.rotation.z = legAngle;
    for (const shown of leg.current.children) shown.visible = shown.name === pose.foot;
    button.current.position.y = -BUTTON_TRAVEL * MathUtils.inverseLerp(LEG.restAngle, LEG.fullAngle, legAngle);
    shadowPart(cast, figure.current, BODY_SHADOW);
    shadowPart(cast, leg.current, LEG_SHADOW);
  }

  return (
    <>
      <group ref={figure}>
        <Solid shape={body} />
        <Solid ref={button} shape={kickerButton} />
        <group ref={leg} position={[LEG.hip.x, LEG.hip.y, LEG.hip.z]}>
          {legs.map(({ foot, shape }) => (
            <Solid key={foot} name={foot} shape={shape} />
          ))}
        </group>
      </group>
      <Shadows capsules={BODY_SHADOW.length + LEG_SHADOW.length} draw={poseAndShadow} />
    </>
  );
}
