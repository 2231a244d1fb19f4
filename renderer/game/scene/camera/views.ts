import { MathUtils } from 'three';
import {
  BOARD,
  CENTRE_SPOT,
  type End,
  FIGURE_HEIGHT,
  GOAL,
  goalCentre,
  HALF_LENGTH,
  HALF_WIDTH,
} from '../../../../core/game/table/dimensions.ts';
import {
  above,
  distance,
  headingTo,
  type Ring,
  type Spot,
  stepFrom,
  type Vector,
  vector,
  wrapAngle,
} from '../../../../core/game/table/space.ts';
import { blendViews } from './flight.ts';
import { type Angle, around, type CameraView, frame, type Picture } from './framing.ts';
import type { CameraSubject } from './subject.ts';

const degrees = MathUtils.degToRad;
const SIGNS = [-1, 1] as const;

/** From the side line at +z, so that the screen's right is +x. */
const ACROSS = -Math.PI / 2;

const FELT_CORNERS = SIGNS.flatMap((x) => SIGNS.map((z) => vector((x * BOARD.length) / 2, 0, (z * BOARD.width) / 2)));

const aroundGoal = (end: End): Vector[] => [
  ...around(goalCentre(end), GOAL.width * 0.8, GOAL.height + 3),
  vector(end * (HALF_LENGTH + GOAL.depth), GOAL.height + 1, 0),
];

/** The felt's width over its depth, as perspective shows it before the camera's pitch shortens the depth. */
const FELT_ASPECT = 1.88;

/** From as high as still lets the felt fill the picture's width, but low enough to see the figures from the side. */
export function wholeTableView(picture: Picture): CameraView {
  const freeAspect = picture.aspect / (1 - picture.top - picture.bottom);
  const pitch = MathUtils.clamp(Math.asin(Math.min(1, FELT_ASPECT / freeAspect)), degrees(40), degrees(50));
  return frame(FELT_CORNERS, { yaw: ACROSS, pitch, lens: degrees(25) }, picture);
}

export const overheadView = (picture: Picture): CameraView =>
  frame(FELT_CORNERS, { yaw: ACROSS, pitch: degrees(90), lens: degrees(30) }, picture);

/** How far the directed camera turns from the table's axes, along which the keys move. */
const MOST_SLANT = degrees(30);

/** From behind the ball and a little to one side, so that the kicker does not stand before the goal. */
function angleAtMouth({ at, attacked }: CameraSubject): Angle {
  const along = attacked === 1 ? 0 : Math.PI;
  const line = wrapAngle(headingTo(at, { x: attacked * (HALF_LENGTH + 10), z: 0 }) - along);
  const far = MathUtils.smoothstep(distance(at, goalCentre(attacked)), 10, 50);
  const aside = degrees(MathUtils.lerp(21, 13, far)) * (line > degrees(-8) ? -1 : 1);
  const yaw = along + MathUtils.clamp(line + aside, -MOST_SLANT, MOST_SLANT);
  return { yaw, pitch: degrees(MathUtils.lerp(35, 23, far)), lens: degrees(26) };
}

/**
 * The ball and the goal under attack: the goal's mouth from the front when a shot is on, and otherwise from the side
 * line, turned a little towards that goal. `rings` on the felt are kept in the picture too.
 */
export function directedView(subject: CameraSubject, rings: readonly Ring[], picture: Picture): CameraView {
  const { at, attacked, shotIsOn } = subject;
  const goal = goalCentre(attacked);
  const fromSide = { yaw: ACROSS + attacked * degrees(16), pitch: degrees(38), lens: degrees(25) };
  const points = [
    ...around(at, shotIsOn ? 6 : 13, FIGURE_HEIGHT + 1),
    // The felt behind the ball leaves room for the pull.
    above(stepFrom(at, headingTo(goal, at), distance(at, goal) * (shotIsOn ? 0.22 : 0.34)), 0),
    ...aroundGoal(attacked),
    ...rings.flatMap((ring) => around(ring, ring.radius + 1, 0)),
  ];
  return frame(points, shotIsOn ? angleAtMouth(subject) : fromSide, picture);
}

/**
 * Over the kicker's right shoulder, towards the goal. It follows the goal and not the aim: a picture that turned with
 * the aim would move the table under the pointer that sets it.
 */
export function kickerView(ball: Spot, attacked: End, picture: Picture): CameraView {
  const yaw = headingTo(ball, { x: attacked * (HALF_LENGTH + 14), z: 0 }) - degrees(22);
  const points = [...around(ball, 9, FIGURE_HEIGHT + 1), ...aroundGoal(attacked)];
  return frame(points, { yaw, pitch: degrees(30), lens: degrees(36) }, picture);
}

/** From behind the goal under attack, for a lone player whose turn it is to defend. */
export function defenderView(ball: Spot, defended: End, picture: Picture): CameraView {
  const yaw = headingTo({ x: defended * (HALF_LENGTH + 60), z: 0 }, ball);
  const points = [...around(ball, 12, FIGURE_HEIGHT + 1), ...aroundGoal(defended)];
  return frame(points, { yaw, pitch: degrees(42), lens: degrees(36) }, picture);
}

/** Low on the side of the kicking foot, closing in on the goal as the ball does. */
export function replayView(struckFrom: Spot, ball: Vector, end: End, picture: Picture): CameraView {
  const line = headingTo(struckFrom, { x: end * (HALF_LENGTH + 10), z: 0 });
  // On the wings the camera is higher, and on the right wing left of the kicker, or the rail would fill the picture.
  const wing = MathUtils.smoothstep(Math.abs(struckFrom.z), HALF_WIDTH * 0.4, HALF_WIDTH * 0.9);
  const aside = wing > 0.3 && end * struckFrom.z > 0 ? 30 : -34;
  const angle: Angle = { yaw: line + degrees(aside), pitch: degrees(14 + 12 * wing), lens: degrees(34) };
  const points = [...around(stepFrom(ball, line, -1), 5, Math.max(FIGURE_HEIGHT + 1, ball.y + 2)), ...aroundGoal(end)];
  return frame(points, angle, picture);
}

/** The two kickers at the centre spot, over the opening's card. */
const AT_THE_SPOT = { points: around(CENTRE_SPOT, 8, FIGURE_HEIGHT + 2), top: 0.06, bottom: 0.36 };

/** Slowly round the two kickers at the centre spot, and at the end up and away to the whole table. */
export function roundView(share: number, picture: Picture): CameraView {
  const angle = { yaw: ACROSS + degrees(46) * (share - 0.75), pitch: degrees(8), lens: degrees(30) };
  const close = frame(AT_THE_SPOT.points, angle, { ...picture, top: AT_THE_SPOT.top, bottom: AT_THE_SPOT.bottom });
  return blendViews(close, wholeTableView(picture), MathUtils.smoothstep(share, 0.74, 1));
}
