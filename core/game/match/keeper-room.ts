import { BALL_RADIUS } from '../table/ball.ts';
import { type End, HALF_LENGTH } from '../table/dimensions.ts';
import { KEEPER } from '../table/figures.ts';
import { KEEPER_AT_HOME, type KeeperStance, slideLimit } from '../table/keeping.ts';
import { approach, type Spot } from '../table/space.ts';

/** A keeper may touch a resting ball only to play it (H11), so his other moves stop this many cm short of it. */

const MARGIN = 0.35;
/** A little more than he can move in one step. */
const STRIDE = { slide: 0.65, forward: 0.3, dive: 0.11 } as const;

const { half, centre } = KEEPER.body;
const DIVE_REACH = centre.y + half.y - KEEPER.rodHeight;

/** The room between keeper and ball, seen from above. It is negative when they are too close. */
function room(end: End, { slide, forward, dive }: KeeperStance, ball: Spot): number {
  const tip = slide + DIVE_REACH * Math.sin((dive * Math.PI) / 2);
  const across = Math.max(Math.min(slide, tip) - ball.z, ball.z - Math.max(slide, tip)) - half.z;
  const along = Math.abs(HALF_LENGTH - half.x - forward - end * ball.x) - half.x;
  return Math.max(across, along) - BALL_RADIUS - MARGIN;
}

/** The next stance on the way to a target, or the present one if that would bring him onto the ball. */
export function strideClearOfBall(end: End, now: KeeperStance, target: KeeperStance, ball: Spot): KeeperStance {
  const next = {
    slide: approach(now.slide, target.slide, STRIDE.slide),
    forward: approach(now.forward, target.forward, STRIDE.forward),
    dive: approach(now.dive, target.dive, STRIDE.dive),
  };
  const left = room(end, next, ball);
  return left >= 0 || left > room(end, now, ball) ? next : now;
}

/** The middle of his goal, unless the ball lies there. */
export function homeClearOfBall(end: End, ball: Spot): KeeperStance {
  if (room(end, KEEPER_AT_HOME, ball) >= 0) return KEEPER_AT_HOME;
  return { ...KEEPER_AT_HOME, slide: (ball.z < 0 ? 1 : -1) * slideLimit(0) };
}

/** Keeps the keeper's stance, unless it overlaps the ball. */
export const clearOfBall = (end: End, stance: KeeperStance, ball: Spot): KeeperStance =>
  room(end, stance, ball) > -MARGIN ? stance : homeClearOfBall(end, ball);
