import type { CameraName } from '../../../../core/api/scene-settings.ts';
import type { SceneModel } from '../scene-model.ts';
import type { CameraView, Picture } from './framing.ts';
import { defenderView, directedView, kickerView, overheadView, replayView, wholeTableView } from './views.ts';

const nearestAxis = (heading: number): number => (Math.round(heading / (Math.PI / 2)) * Math.PI) / 2;

/** The heading that the keys take for up. The directed camera slants, and the keys keep to the table's axes. */
export const keysYaw = (camera: CameraName | CameraView, { yaw }: CameraView): number =>
  camera === 'broadcast' ? nearestAxis(yaw) : yaw;

export function wantedView(
  model: SceneModel,
  camera: CameraName | CameraView,
  picture: Picture,
  calm: boolean,
): CameraView {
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
