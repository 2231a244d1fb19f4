import { nearestLegalWall, wallFacingBall } from '../match/positions.ts';
import type { Random } from '../random.ts';
import { mayScoreFrom } from '../rules/rolling.ts';
import type { Turn } from '../rules/terms.ts';
import { BALL_RADIUS } from '../table/ball.ts';
import { type End, GOAL, goalCentre, HALF_LENGTH } from '../table/dimensions.ts';
import { KEEPER } from '../table/figures.ts';
import { KEEPER_REACH, type KeeperStance, reachable } from '../table/keeping.ts';
import { clamp, distance, headingTo, type Spot, stepFrom } from '../table/space.ts';
import type { Wall } from '../table/stance.ts';
import type { Skill } from './skills.ts';

export interface Defence {
  readonly wall: Wall | null;
  readonly keeper: KeeperStance;
}

/** He starts looking for a legal place this far from the ball, and means to leave this much to spare. */
const WALL = { nearest: 4.5, spare: 0.9 } as const;
/** How often he lays the wall down, which shuts out flat shots but is easily lobbed. */
const LYING_CHANCE = 0.5;
/** A standing wall takes one half of the goal, and the keeper the other. */
const HALF_THE_GOAL = GOAL.width / 5;

/** What the keeper blocks and what he has to, for the ball's centre. */
const KEEPER_WIDTH = 2 * KEEPER.body.half.z + 1.7 * BALL_RADIUS;
const GOAL_WIDTH = GOAL.width - 1.7 * BALL_RADIUS;
const KEEPER_ROOM = 3;

function wallTowards(
  turn: Turn,
  end: End,
  guarded: Spot,
  lying: boolean,
  { wall }: Skill,
  random: Random,
): Wall | null {
  const heading = headingTo(turn.at, guarded);
  const legal = nearestLegalWall(turn, end, wallFacingBall(turn.at, stepFrom(turn.at, heading, WALL.nearest), lying));
  if (!legal || distance(legal.at, guarded) > distance(turn.at, guarded)) return null;
  const away = distance(turn.at, legal.at);
  // Near the ball he is on the penalty-area line, where he can see just where to stand.
  const care = clamp(away / 18, 0, 1) ** 2;
  const spot = stepFrom(
    legal.at,
    heading,
    care * (WALL.spare + random.normal(wall.distanceError)),
    care * random.normal(wall.sideError),
  );
  return wallFacingBall(turn.at, spot, lying);
}

/** On the line from the ball to the part of the goal that he guards. */
function keeperFacing(ball: Spot, end: End, guardedZ: number, cover: number, error: number): KeeperStance {
  const ahead = Math.max(1, HALF_LENGTH - end * ball.x);
  const wanted = ahead * (1 - KEEPER_WIDTH / (GOAL_WIDTH * cover));
  const forward = clamp(Math.min(wanted, ahead - KEEPER_ROOM), 0, KEEPER_REACH);
  const slide = guardedZ + ((ball.z - guardedZ) * (forward + KEEPER.body.half.x)) / ahead;
  return reachable({ slide: slide + error, forward, dive: 0 });
}

/** Where the side that defends `end` puts wall and keeper, errors of judgement included. */
export function chooseDefence(turn: Turn, end: End, skill: Skill, random: Random): Defence {
  const lying = random.next() < LYING_CHANCE;
  const wallZ = lying ? 0 : HALF_THE_GOAL * (turn.at.z === 0 ? Math.sign(random.normal(1)) : Math.sign(turn.at.z));
  const wall = wallTowards(turn, end, { ...goalCentre(end), z: wallZ }, lying, skill, random);
  const error = random.normal(skill.keeper.placeError);
  const staysBack = wall !== null || !mayScoreFrom(turn) || turn.restart === 'penalty' || turn.restart === 'corner';
  if (staysBack) return { wall, keeper: reachable({ slide: (wall ? -wallZ / 2 : 0) + error, forward: 0, dive: 0 }) };
  return { wall, keeper: keeperFacing(turn.at, end, 0, skill.keeper.cover, error) };
}
