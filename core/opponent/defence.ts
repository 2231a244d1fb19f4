import { wallFacingBall } from '../match/positions.ts';
import type { Random } from '../random.ts';
import { mayScoreFrom } from '../rules/rolling.ts';
import type { Turn } from '../rules/terms.ts';
import { wallFoul } from '../rules/walls.ts';
import { BALL_RADIUS } from '../table/ball.ts';
import { type End, GOAL, goalCentre, HALF_LENGTH } from '../table/dimensions.ts';
import { KEEPER } from '../table/figures.ts';
import { KEEPER_REACH, type KeeperStance, reachable } from '../table/keeping.ts';
import { clamp, distance, headingTo, type Spot, stepFrom } from '../table/space.ts';
import { distanceToWall, type Wall } from '../table/stance.ts';
import type { Skill } from './skills.ts';

export interface Defence {
  readonly wall: Wall | null;
  readonly keeper: KeeperStance;
}

/** He looks for a legal place in these steps, and never stands nearer to the ball than `room`. */
const SEARCH = { stride: 0.25, room: 2 } as const;
/** In a lapse, he takes this share of the legal distance for all of it. */
const MISJUDGED = 0.88;
/** How often he lays the wall down, which shuts out flat shots but is easily lobbed. */
const LYING_CHANCE = 0.5;
/** A standing wall takes one half of the goal, and the keeper the other. */
const HALF_THE_GOAL = GOAL.width / 5;

/** What the keeper blocks and what he has to, for the ball's centre. */
const KEEPER_WIDTH = 2 * KEEPER.body.half.z + 1.7 * BALL_RADIUS;
const GOAL_WIDTH = GOAL.width - 1.7 * BALL_RADIUS;
const KEEPER_ROOM = 3;

/** The first wall on a line from the ball, as far as `range`, that gives no foul away. */
function firstLegalWall(turn: Turn, end: End, range: number, wallAt: (along: number) => Wall): number | null {
  for (let along = SEARCH.room; along < range; along += SEARCH.stride) {
    const wall = wallAt(along);
    if (wallFoul(turn, end, wall) === null && distanceToWall(turn.at, wall) > SEARCH.room) return along;
  }
  return null;
}

function wallTowards(turn: Turn, end: End, guarded: Spot, lying: boolean, skill: Skill, random: Random): Wall | null {
  const range = distance(turn.at, guarded);
  const heading = headingTo(turn.at, guarded) + random.normal(skill.wallError) / range;
  const wallAt = (along: number): Wall => wallFacingBall(turn.at, stepFrom(turn.at, heading, along), lying);
  const along = firstLegalWall(turn, end, range, wallAt);
  if (along === null) return null;
  return wallAt(random.next() < skill.lapses ? along * MISJUDGED : along);
}

/** On the line from the ball to the middle of the goal, far enough out to hide a share of it. */
function keeperFacing(ball: Spot, end: End, cover: number, error: number): KeeperStance {
  const ahead = Math.max(1, HALF_LENGTH - end * ball.x);
  const wanted = ahead * (1 - KEEPER_WIDTH / (GOAL_WIDTH * cover));
  const forward = clamp(Math.min(wanted, ahead - KEEPER_ROOM), 0, KEEPER_REACH);
  const slide = (ball.z * (forward + KEEPER.body.half.x)) / ahead;
  return reachable({ slide: slide + error, forward, dive: 0 });
}

/** Where the side that defends `end` puts wall and keeper, errors of judgement included. */
export function chooseDefence(turn: Turn, end: End, skill: Skill, random: Random): Defence {
  const lying = random.next() < LYING_CHANCE;
  const wallZ = lying ? 0 : HALF_THE_GOAL * (turn.at.z === 0 ? Math.sign(random.normal(1)) : Math.sign(turn.at.z));
  const guarded = { ...goalCentre(end), z: wallZ };
  // There may be no room to lie on the penalty-area line.
  const wall =
    wallTowards(turn, end, guarded, lying, skill, random) ?? wallTowards(turn, end, guarded, false, skill, random);
  const error = random.normal(skill.keeper.placeError);
  const staysBack = wall !== null || !mayScoreFrom(turn) || turn.restart === 'penalty' || turn.restart === 'corner';
  if (staysBack) return { wall, keeper: reachable({ slide: (wall ? -wallZ / 2 : 0) + error, forward: 0, dive: 0 }) };
  return { wall, keeper: keeperFacing(turn.at, end, skill.keeper.cover, error) };
}
