import { useThree } from '@react-three/fiber';
import { useRef, useState } from 'react';
import type { CameraName } from '../../../../core/api/scene-settings.ts';
import { usePhase, useScene } from '../scene-context.ts';
import type { SceneModel } from '../scene-model.ts';
import { CameraFlight } from './flight.ts';
import { type CameraView, including, type Margins, type Picture } from './framing.ts';
import { defenderView, directedView, kickerView, overheadView, replayView, wholeTableView } from './views.ts';

interface CameraProps {
  /** A named camera, or a fixed view for a posed picture. */
  readonly camera: CameraName | CameraView;
  readonly margins: Margins;
}

const nearestAxis = (heading: number): number => (Math.round(heading / (Math.PI / 2)) * Math.PI) / 2;

function wantedView(model: SceneModel, camera: CameraName | CameraView, picture: Picture, calm: boolean): CameraView {
  const { playback, subject, guides, viewer } = model;
  if (playback) {
    const { struckFrom, poses, goal } = playback;
    return replayView(struckFrom, calm ? struckFrom : poses.ball.position, goal.end, picture);
  }
  if (typeof camera === 'object') return camera;
  if (camera === 'overhead') return overheadView(picture);
  if (camera === 'whole-table' || !subject) return wholeTableView(picture);
  if (camera === 'broadcast') return directedView(subject, guides.targets ?? [], picture);
  return (viewer && viewer !== subject.side ? defenderView : kickerView)(subject.at, subject.attacked, picture);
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
    model.projection.turnKeys(camera === 'broadcast' ? nearestAxis(wanted.yaw) : wanted.yaw);
    last.current = { playback: model.playback, bounds };
  });
  return null;
}
