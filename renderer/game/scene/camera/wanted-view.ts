import type { CameraName } from '../../../../core/api/scene-settings.ts';
import { BALL_RADIUS } from '../../../../core/game/table/ball.ts';
import { above, type Vector } from '../../../../core/game/table/space.ts';
import type { SceneModel } from '../scene-model.ts';
import type { CameraView, Picture } from './framing.ts';
import { including } from './framing.ts';
import { goalView } from './goal-view.ts';
import {
  defenderView,
  directedView,
  kickerView,
  overheadView,
  replayView,
  roundView,
  wholeTableView,
} from './views.ts';

const nearestAxis = (heading: number): number => (Math.round(heading / (Math.PI / 2)) * Math.PI) / 2;

/** The heading that the keys take for up. The directed camera slants, and the keys keep to the table's axes. */
export const keysYaw = (camera: CameraName, { yaw }: CameraView): number =>
  camera === 'broadcast' ? nearestAxis(yaw) : yaw;

export function wantedView(model: SceneModel, camera: CameraName, picture: Picture, calm: boolean): CameraView {
  const { staging, subject, guides, viewer } = model;
  if (staging?.kind === 'goal') return goalView(staging, picture);
  if (staging?.kind === 'round') return roundView(calm && staging.share < 1 ? 0.5 : staging.share, picture);
  if (staging) {
    const { struckFrom, path, end } = staging;
    // From near by, half a lobbed ball under the score would show.
    const withBall = (view: CameraView, ball: Vector): CameraView =>
      including(including(view, ball, picture), above(ball, ball.y + 2 * BALL_RADIUS), picture);
    const ball = model.poses.ball.position;
    return calm
      ? path.reduce(withBall, replayView(struckFrom, struckFrom, end, picture))
      : withBall(replayView(struckFrom, ball, end, picture), ball);
  }
  if (camera === 'overhead') return overheadView(picture);
  if (camera === 'whole-table' || !subject) return wholeTableView(picture);
  if (camera === 'broadcast') return directedView(subject, guides.targets ?? [], picture);
  return (viewer && viewer !== subject.side ? defenderView : kickerView)(subject.at, subject.attacked, picture);
}
