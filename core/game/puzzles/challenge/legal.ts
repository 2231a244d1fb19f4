import { positionOf } from '../../coach/position.ts';
import { allowedPlace } from '../../match/positions.ts';
import type { Turn } from '../../rules/turn.ts';
import { wallFoul } from '../../rules/walls.ts';
import { BALL_RADIUS } from '../../table/ball.ts';
import { CENTRE_SPOT, GOAL, goalCentre, HALF_LENGTH, penaltySpot } from '../../table/dimensions.ts';
import { slideLimit } from '../../table/keeping.ts';
import { kickInSpot } from '../../table/pitch.ts';
import { clamp, distance, type Spot } from '../../table/space.ts';
import { distanceToWall, type Wall } from '../../table/stance.ts';
import { type Challenge, millimetresFromPost } from './challenge.ts';

/** What rounding may have moved a thing by, in centimetres. */
const SLACK = 0.15;

/** The spot itself, or the nearest one at which the ball does not overlap a post. */
export function clearOfPosts({ x, z }: Spot): Spot {
  const isAtPost = Math.abs(Math.abs(z) - GOAL.width / 2 - GOAL.postRadius) < BALL_RADIUS + GOAL.postRadius;
  const furthest = isAtPost ? HALF_LENGTH - BALL_RADIUS - SLACK : HALF_LENGTH;
  return { x: clamp(x, -furthest, furthest), z };
}

/** The place nearest to the ball's from which that turn can be taken. */
function placeOf(turn: Turn): Spot {
  const { at, restart } = turn;
  if (restart === 'kick-off') return CENTRE_SPOT;
  if (restart === 'penalty') return penaltySpot(1);
  if (restart === 'kick-in') return kickInSpot(at);
  if (restart === 'corner') return allowedPlace({ ...turn, setDown: 'quadrant' }, at);
  return restart === 'goal-kick' ? allowedPlace({ ...turn, setDown: 'goal-area' }, at) : clearOfPosts(at);
}

export const isLegalWall = (turn: Turn, wall: Wall): boolean =>
  wallFoul(turn, wall) === null && distanceToWall(turn.at, wall) > BALL_RADIUS;

/** Whether ball, wall and keeper stand as they could in a match, and the result is one that a kick can have. */
export function isLegal(challenge: Challenge): boolean {
  const { wall, keeper, result } = challenge;
  const { turn } = positionOf(challenge, challenge.ruleSet);
  return (
    distance(turn.at, placeOf(turn)) <= SLACK &&
    (!wall || isLegalWall(turn, wall)) &&
    keeper.forward <= turn.keeperForward &&
    Math.abs(keeper.slide) <= slideLimit(keeper.forward) + SLACK &&
    (result.kind !== 'goal' || result.measure <= millimetresFromPost(goalCentre(1)))
  );
}
