import { BALL_RADIUS, extent } from './ball.ts';
import { CENTRE_SPOT, type End, GOAL, HALF_LENGTH, HALF_WIDTH, PENALTY_AREA, PITCH } from './dimensions.ts';
import { between, distance, FORWARD, type Pose, RIGHT, unit, vector } from './space.ts';
import type { Crossing, Leaving, TableEvent } from './table-types.ts';

const endOf = ({ position }: Pose): End => (position.x < 0 ? -1 : 1);

/** How far the whole ball is over each boundary; negative while it is not. */
const overEndLine = ({ position, rotation }: Pose): number =>
  Math.abs(position.x) - extent(rotation, FORWARD) - HALF_LENGTH;
const overSideLine = ({ position, rotation }: Pose): number =>
  Math.abs(position.z) - extent(rotation, RIGHT) - HALF_WIDTH;

/** The marked area that any part of the ball is in or above. */
function areaOf({ position, rotation }: Pose): Leaving['area'] | null {
  const outsideCircle = distance(position, CENTRE_SPOT) - PITCH.circleRadius;
  if (outsideCircle <= 0) return 'centre-circle';
  if (outsideCircle <= BALL_RADIUS) {
    return outsideCircle <= extent(rotation, unit(vector(position.x, 0, position.z))) ? 'centre-circle' : null;
  }
  const ahead = HALF_LENGTH - PENALTY_AREA.depth - Math.abs(position.x);
  const beside = Math.abs(position.z) - PENALTY_AREA.width / 2;
  if (ahead > BALL_RADIUS || beside > BALL_RADIUS) return null;
  return ahead <= extent(rotation, FORWARD) && beside <= extent(rotation, RIGHT) ? 'penalty-area' : null;
}

function crossingBetween(from: Pose, to: Pose): Crossing | null {
  if (Math.abs(to.position.x) < HALF_LENGTH && Math.abs(to.position.z) < HALF_WIDTH) return null;
  // Near a corner one step can take the ball over both lines, and the first counts.
  const shareOfStep = (over: (pose: Pose) => number): number =>
    over(to) <= 0 ? Infinity : over(from) >= 0 ? 0 : over(from) / (over(from) - over(to));
  const [end, side] = [shareOfStep(overEndLine), shareOfStep(overSideLine)];
  if (Math.min(end, side) === Infinity) return null;
  const { x, y, z } = between(from, to, Math.min(end, side)).position;
  const inGoal = Math.abs(z) < GOAL.width / 2 && y < GOAL.height;
  return { type: 'crossed', line: side < end ? 'side' : inGoal ? 'goal' : 'end', end: endOf(to), at: { x, z } };
}

/** Follows the ball over the markings, from where it was put. */
export class LineWatch {
  /** The boundary that it has gone over, if any. */
  crossed: Crossing['line'] | null = null;
  #last: Pose;
  #area: Leaving['area'] | null;

  constructor(start: Pose) {
    this.#last = start;
    this.#area = areaOf(start);
  }

  follow(ball: Pose, events: TableEvent[]): void {
    if (this.crossed) return;
    const area = areaOf(ball);
    if (this.#area && area !== this.#area) events.push({ type: 'left', area: this.#area, end: endOf(ball) });
    const crossing = crossingBetween(this.#last, ball);
    if (crossing) events.push(crossing);
    this.crossed = crossing?.line ?? null;
    this.#area = area;
    this.#last = ball;
  }
}
