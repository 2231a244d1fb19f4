import { useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { LinearSRGBColorSpace, NoToneMapping } from 'three';
import { ENDS, GOAL, HALF_LENGTH } from '../../../../core/game/table/dimensions.ts';
import { vector } from '../../../../core/game/table/space.ts';
import { CloseUp, type CloseUpPlace, sideClearOf } from '../camera/close-up.ts';
import { usePhase, useScene } from '../scene-context.ts';
import { Backdrop } from './backdrop.ts';
import { DepthOfField } from './depth-of-field.ts';
import { FrameRateWatch } from './frame-rate.ts';
import { useDisposable } from './use-disposable.ts';

interface PainterProps {
  readonly closeUp: CloseUpPlace | null;
  readonly onCloseUpSide: (side: CloseUpPlace['side']) => void;
  /** Given while the quality can still be lowered. */
  readonly onTooSlow?: () => void;
}

/** Behind a menu the table is drawn this rarely, which leaves a slow machine time for the menu. */
const SECONDS_BEHIND_MENU = 0.4;

/** How long the depth of field takes to set in, unless the picture cuts to a replay. */
const FOCUSING_SECONDS = 0.5;

const GOAL_CORNERS = ENDS.flatMap((end) =>
  [0, GOAL.depth].flatMap((depth) =>
    ENDS.map((post) => vector(end * (HALF_LENGTH + depth), GOAL.height, (post * GOAL.width) / 2)),
  ),
);

/** Draws the whole picture every frame, and the ball's close-up over it. */
export function Painter({ closeUp: place, onCloseUpSide, onTooSlow }: PainterProps): ReactElement {
  const { model, detail } = useScene();
  const { gl, scene, size } = useThree();
  const [frameRate] = useState(() => new FrameRateWatch());
  const closeUp = useDisposable(() => new CloseUp(), []);
  const backdrop = useDisposable(() => new Backdrop(detail.backdrop), [detail.backdrop]);
  const lens = useDisposable(() => (detail.depthOfField ? new DepthOfField() : null), [detail.depthOfField]);
  const undrawn = useRef(0);
  const focusing = useRef(1);

  // Our shaders convert no colours. Saying so lets the screen and the textures that are drawn into share each shader.
  useLayoutEffect(() => {
    gl.outputColorSpace = LinearSRGBColorSpace;
    gl.toneMapping = NoToneMapping;
  }, [gl]);

  usePhase('paint', (seconds) => {
    const step = model.playback ? 1 : seconds / FOCUSING_SECONDS;
    focusing.current = model.isCinematic ? Math.min(1, focusing.current + step) : 0;
    undrawn.current += seconds;
    if (model.behindMenu && undrawn.current < SECONDS_BEHIND_MENU) return;
    undrawn.current = 0;
    const verdict = onTooSlow && !model.behindMenu && frameRate.judge(seconds);
    if (verdict === 'skip') return;
    if (verdict === 'too-slow') onTooSlow?.();

    const { projection, poses } = model;
    backdrop.update(gl, scene, projection.camera, lens ? focusing.current : 0);
    if (lens && focusing.current > 0) lens.paint(gl, scene, projection.camera, poses.ball.position, focusing.current);
    else gl.render(scene, projection.camera);
    if (!place) return;
    closeUp.paint(gl, scene, place, poses.ball.position, projection.directions().up);
    const inSight = [poses.ball.position, ...GOAL_CORNERS].map((point) => projection.tableToScreen(point));
    const side = sideClearOf(inSight, place, size);
    if (side !== place.side) onCloseUpSide(side);
  });
  return <primitive object={backdrop.mesh} />;
}
