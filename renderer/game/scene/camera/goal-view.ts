import { MathUtils } from 'three';
import { BALL_RADIUS } from '../../../../core/game/table/ball.ts';
import { BOARD, FIGURE_HEIGHT } from '../../../../core/game/table/dimensions.ts';
import {
  above,
  add,
  dot,
  FORWARD,
  length,
  type Pose,
  rotate,
  scale,
  subtract,
  type Vector,
} from '../../../../core/game/table/space.ts';
import { around, axesOf, type CameraView, eyeOf, frame, type Picture } from './framing.ts';
import { isInSight, obstaclesOf, type SightBlock } from './sight-lines.ts';
import type { GoalScene } from './staging.ts';

const TURNS = 36;
const ANGLES = [7, 13, 20, 29, 42, 60].flatMap((pitch) =>
  [14, 26, 44].flatMap((lens) =>
    Array.from({ length: TURNS }, (_, turn) => ({
      yaw: (2 * Math.PI * turn) / TURNS,
      pitch: MathUtils.degToRad(pitch),
      lens: MathUtils.degToRad(lens),
    })),
  ),
);

/** Shares of the picture's height, beyond which the ball and the scorer gain nothing by being larger. */
const LARGE_ENOUGH = { ball: 0.07, scorer: 0.36 };
/** The camera stays above the rails, and near enough for nothing in the room to be in its way. */
const EYE = { lowest: BOARD.railHeight + 1.5, furthest: 140 };

/** How good a picture it is: ball and scorer large, his face towards us, and the camera low. */
function meritOf(view: CameraView, ball: Vector, scorer: Pose): number {
  const eye = eyeOf(view);
  const share = (at: Vector, size: number): number => size / (2 * Math.tan(view.lens / 2) * length(subtract(at, eye)));
  const face = -dot(axesOf(view).ahead, rotate(scorer.rotation, FORWARD));
  return (
    2.5 * Math.log(Math.min(LARGE_ENOUGH.ball, share(ball, 2 * BALL_RADIUS))) +
    Math.log(Math.min(LARGE_ENOUGH.scorer, share(scorer.position, FIGURE_HEIGHT))) +
    0.25 * face -
    0.8 * view.pitch
  );
}

function showsBoth(view: CameraView, ball: Vector, scorer: Pose, obstacles: readonly SightBlock[]): boolean {
  const [eye, { right, up }] = [eyeOf(view), axesOf(view)];
  if (eye.y < EYE.lowest || Math.hypot(eye.x, eye.z) > EYE.furthest) return false;
  const rim = [-1, -0.35, 0.35, 1].flatMap((x) => [-0.65, 0.1, 0.8].map((y) => add(scale(right, x), scale(up, y))));
  const others = obstacles.filter(({ pose }) => pose !== scorer);
  return (
    rim.every((way) => isInSight(eye, add(ball, scale(way, 0.8 * BALL_RADIUS)), obstacles)) &&
    [0.2, 0.55, 0.9].every((share) =>
      [-1, 0, 1].every((x) =>
        isInSight(eye, add(above(scorer.position, share * FIGURE_HEIGHT), scale(right, x)), others),
      ),
    )
  );
}

function search({ poses, scorer: side }: GoalScene, picture: Picture): CameraView {
  const ball = poses.ball.position;
  const scorer = poses.kickers[side] ?? poses.keepers[side];
  const points = [...around(ball, 2.2, ball.y + 3), ...around(scorer.position, 2.8, FIGURE_HEIGHT + 1.2)];
  const ranked = ANGLES.map((angle) => frame(points, angle, picture))
    .map((view) => ({ view, merit: meritOf(view, ball, scorer) }))
    .sort((a, b) => b.merit - a.merit);
  const obstacles = obstaclesOf(poses);
  const best = ranked.find(({ view }) => showsBoth(view, ball, scorer, obstacles));
  return best?.view ?? frame(points, { yaw: -Math.PI / 2, pitch: 1.2, lens: 0.6 }, picture);
}

const found = new WeakMap<GoalScene, { readonly key: string; readonly view: CameraView }>();

/** The best picture in which nothing hides the ball in the net or the figure that put it there. */
export function goalView(scene: GoalScene, picture: Picture): CameraView {
  const key = `${picture.aspect} ${picture.top} ${picture.bottom}`;
  const kept = found.get(scene);
  const view = kept?.key === key ? kept.view : search(scene, picture);
  found.set(scene, { key, view });
  return view;
}
