import { useThree } from '@react-three/fiber';
import { useRef, useState } from 'react';
import { ENDS, GOAL, HALF_LENGTH } from '../../../../core/game/table/dimensions.ts';
import { vector } from '../../../../core/game/table/space.ts';
import { CloseUp, type CloseUpPlace, sideClearOf } from '../camera/close-up.ts';
import { usePhase, useScene } from '../scene-context.ts';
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

const GOAL_CORNERS = ENDS.flatMap((end) =>
  [0, GOAL.depth].flatMap((depth) =>
    ENDS.map((post) => vector(end * (HALF_LENGTH + depth), GOAL.height, (post * GOAL.width) / 2)),
  ),
);

/** Draws the whole picture every frame, and the ball's close-up over it. */
export function Painter({ closeUp: place, onCloseUpSide, onTooSlow }: PainterProps): null {
  const { model } = useScene();
  const { gl, scene, size } = useThree();
  const [frameRate] = useState(() => new FrameRateWatch());
  const closeUp = useDisposable(() => new CloseUp(), []);
  const undrawn = useRef(0);

  usePhase('paint', (seconds) => {
    undrawn.current += seconds;
    if (model.behindMenu && undrawn.current < SECONDS_BEHIND_MENU) return;
    undrawn.current = 0;
    const verdict = onTooSlow && !model.behindMenu && frameRate.judge(seconds);
    if (verdict === 'skip') return;
    if (verdict === 'too-slow') onTooSlow?.();

    const { projection, poses } = model;
    gl.render(scene, projection.camera);
    if (!place) return;
    closeUp.paint(gl, scene, place, poses.ball.position, projection.directions().up);
    const inSight = [poses.ball.position, ...GOAL_CORNERS].map((point) => projection.tableToScreen(point));
    const side = sideClearOf(inSight, place, size);
    if (side !== place.side) onCloseUpSide(side);
  });
  return null;
}
