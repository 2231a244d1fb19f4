import { useThree } from '@react-three/fiber';
import { useRef, useState } from 'react';
import type { CameraName } from '../../../../core/api/scene-settings.ts';
import { usePhase, useScene } from '../scene-context.ts';
import { CameraFlight } from './flight.ts';
import { type CameraView, including, type Margins } from './framing.ts';
import { keysYaw, wantedView } from './wanted-view.ts';

interface CameraProps {
  /** A named camera, or a fixed view for a posed picture. */
  readonly camera: CameraName | CameraView;
  readonly margins: Margins;
}

export function CameraOperator({ camera, margins }: CameraProps): null {
  const { model, calm } = useScene();
  const bounds = useThree((state) => state.size);
  const [flight] = useState(() => new CameraFlight());
  const last = useRef({ staging: model.staging, bounds });

  usePhase('camera', (seconds) => {
    const { staging, heldView, poses } = model;
    const isNewPicture = last.current.staging !== staging || last.current.bounds !== bounds;
    if (model.isUnderPointer && !staging && !isNewPicture) return;
    if (calm || isNewPicture || heldView) flight.cut();
    const picture = { ...((staging && model.showMargins) || margins), aspect: bounds.width / bounds.height };
    const wanted = wantedView(model, camera, picture, calm);
    const view =
      heldView?.(poses) ?? flight.follow(wanted, seconds, (next) => including(next, poses.ball.position, picture));
    model.projection.aim(view, bounds);
    if (!staging) model.projection.turnKeys(keysYaw(camera, wanted));
    last.current = { staging, bounds };
  });
  return null;
}
