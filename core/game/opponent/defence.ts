import type { Random } from '../../random.ts';
import { firstLegalWall, wallFacingBall } from '../match/positions.ts';
import type { Turn } from '../rules/turn.ts';
import { GOAL, goalCentre, HALF_LENGTH } from '../table/dimensions.ts';
import { KEEPER } from '../table/figures.ts';
import { KEEPER_REACH, type KeeperStance, reachable, slideLimit } from '../table/keeping.ts';
import { distance, headingTo, type Spot, stepFrom } from '../table/space.ts';
import type { Wall } from '../table/stance.ts';
import { type Departure, imagine, passingAt } from './flight.ts';
import type { Skill } from './skills.ts';

export interface Defence {
  readonly wall: Wall | null;
  readonly keeper: KeeperStance;
}

/** In a lapse, he sets the wall at only this share of the legal distance. */
const MISJUDGED = 0.88;
/** A standing wall takes one half of the goal, and the keeper the other. */
const HALF_THE_GOAL = GOAL.width / 5;

/** How often he stays on his line when he could have set a wall and has not. From so far he can be lobbed. */
const FEARS_LOB = 0.45;

/** A ball that passes lower than this would hit a lying figure. */
const LYING_HEIGHT = 2.2;
/** From his rod to the middle of a lying keeper. */
const LYING_MIDDLE = KEEPER.body.centre.y - KEEPER.rodHeight;

const staysLow = (shot: Departure, range: number): boolean =>
  (passingAt(imagine(shot, range), range)?.height ?? 0) < LYING_HEIGHT;

function wallTowards(turn: Turn, guarded: Spot, lying: boolean, skill: Skill, random: Random): Wall | null {
  const range = distance(turn.at, guarded);
  const heading = headingTo(turn.at, guarded) + random.normal(skill.wallError) / range;
  const wallAt = (along: number): Wall => wallFacingBall(turn.at, stepFrom(turn.at, heading, along), lying);
  const wall = firstLegalWall(turn, wallAt);
  return wall && random.next() < skill.lapses ? wallAt(distance(turn.at, wall.at) * MISJUDGED) : wall;
}

/** He gives up this many centimetres at a time, until his rod reaches the line from the ball to the goal. */
const RETREAT = 0.25;

/** Puts the keeper on the line from the ball to the goal's middle, forward by `cover` of what the turn and his rod allow. */
function keeperFacing({ at, end, keeperForward }: Turn, cover: number, error: number): KeeperStance {
  const inLine = (forward: number): number =>
    (at.z * (forward + KEEPER.body.half.x)) / Math.max(1, HALF_LENGTH - end * at.x);
  let forward = Math.min(KEEPER_REACH, keeperForward * cover);
  while (forward > 0 && Math.abs(inLine(forward)) > slideLimit(forward)) forward -= RETREAT;
  return reachable({ slide: inLine(forward) + error, forward, dive: 0 });
}

/** The upright stance at the middle of where a lying keeper is. */
export const gotUp = ({ slide, forward, dive }: KeeperStance): KeeperStance => ({
  slide: slide + dive * LYING_MIDDLE,
  forward,
  dive: 0,
});

/** Where the defender puts wall and keeper, errors of judgement included. They lie down against a known flat shot. */
export function chooseDefence(turn: Turn, skill: Skill, random: Random, expected?: Departure): Defence {
  const lying = expected ? staysLow(expected, turn.wallDistance ?? 0) : random.next() < skill.walls.lying;
  const side = turn.at.z === 0 ? Math.sign(random.normal(1)) : Math.sign(turn.at.z);
  const wallZ = lying || expected ? 0 : HALF_THE_GOAL * side;
  const guarded = { ...goalCentre(turn.end), z: wallZ };
  // There may be no room to lie on the penalty-area line.
  const placed = wallTowards(turn, guarded, lying, skill, random) ?? wallTowards(turn, guarded, false, skill, random);
  const wall = random.next() < skill.walls.set ? placed : null;
  const error = random.normal(skill.keeper.placeError);
  const fearsLob = placed !== null && wall === null && random.next() < FEARS_LOB;
  const staysBack =
    fearsLob || wall !== null || !turn.mayScore || turn.restart === 'penalty' || turn.restart === 'corner';
  if (staysBack) return { wall, keeper: reachable({ slide: (wall ? -wallZ / 2 : 0) + error, forward: 0, dive: 0 }) };
  const keeper = keeperFacing(turn, skill.keeper.cover, error);
  const toKeeper = distance(turn.at, goalCentre(turn.end)) - keeper.forward;
  const liesDown = expected && staysLow(expected, toKeeper) && random.next() < skill.keeper.anticipation;
  return {
    wall,
    keeper: liesDown ? reachable({ ...keeper, slide: keeper.slide - side * LYING_MIDDLE, dive: side }) : keeper,
  };
}
