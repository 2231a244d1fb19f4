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
  const last = useRef({ playback: model.playback, bounds });

  usePhase('camera', (seconds) => {
    const isNewPicture = last.current.playback !== model.playback || last.current.bounds !== bounds;
    if (model.isUnderPointer && !model.playback && !isNewPicture) return;
    if (calm || isNewPicture) flight.cut();
    const picture = { ...margins, aspect: bounds.width / bounds.height };
    const wanted = wantedView(model, camera, picture, calm);
    const view = flight.follow(wanted, seconds, (next) => including(next, model.poses.ball.position, picture));
    model.projection.aim(view, bounds);
    model.projection.turnKeys(keysYaw(camera, wanted));
    last.current = { playback: model.playback, bounds };
  });
  return null;
}
