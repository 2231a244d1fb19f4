import { otherSide, type Side } from '../../vocabulary.ts';
import { type OpenReplay, openReplay, type Replay } from '../match/replay.ts';
import { GOAL, goalCentre, HALF_LENGTH, STEP_SECONDS } from '../table/dimensions.ts';
import { KEEPER } from '../table/figures.ts';
import {
  combine,
  distance,
  headingTo,
  inverse,
  length,
  subtract,
  toTable,
  type Vector,
  vector,
  wrapAngle,
} from '../table/space.ts';

/** What a replay shows of a shot. Lengths are in cm. */
export interface ShotFacts {
  readonly from: Vector;
  /** From the goal's middle. */
  readonly distance: number;
  /** In cm/s, as the ball left the foot. */
  readonly speed: number;
  /** The greatest height of the ball's centre, before a figure or the goal touched it. */
  readonly height: number;
  /** The radians by which it turned in that time. */
  readonly bend: number;
  /** Its sidespin off the foot, in radians a second. */
  readonly spin: number;
  /** It was heading between the posts when that time ended. */
  readonly isOnTarget: boolean;
  /** How far the keeper's hands moved until the ball arrived. */
  readonly keeperTravel: number;
}

/** Speeds and headings are measured over this many seconds. */
const GLANCE = 2 * STEP_SECONDS;
/** The foot is done with the ball after this many seconds. */
const PUSH = 0.03;
const HANDS = vector(0, 2 * KEEPER.body.half.y, 0);

const timesBetween = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(1, Math.ceil((to - from) / GLANCE)) }, (_, index) => from + index * GLANCE);

/** The side whose foot or keeper set the ball going, if the replay shows that. */
export const strikerOf = ({ events }: Pick<Replay, 'events'>): Side | null =>
  events.find(({ event }) => event.side)?.event.side ?? null;

/** A softer touch of a post or the bar makes no sound that the room would hear. */
const WOODWORK_STRENGTH = 40;

/** The first post or bar that the ball struck audibly. */
export function woodworkOf(events: Replay['events']): 'post' | 'bar' | null {
  for (const { event } of events)
    if ((event.part === 'post' || event.part === 'bar') && event.strength >= WOODWORK_STRENGTH) return event.part;
  return null;
}

function sidespin({ posesAt }: OpenReplay, time: number): number {
  const turn = combine(posesAt(time).ball.rotation, inverse(posesAt(time - STEP_SECONDS).ball.rotation));
  return Math.abs(2 * turn.y) / STEP_SECONDS;
}

function keeperTravel({ posesAt, side, strikeAt, goalAt }: OpenReplay): number {
  const hands = (time: number): Vector => toTable(posesAt(time).keepers[otherSide(side)], HANDS);
  return length(subtract(hands(goalAt), hands(strikeAt)));
}

/** Null unless the replay shows a kick by its own side, as that of an own goal does not. */
export function shotFacts(replay: Replay): ShotFacts | null {
  if (strikerOf(replay) !== replay.side) return null;
  const opened = openReplay(replay);
  const { side, end, strikeAt, goalAt, events, posesAt } = opened;
  const ballAt = (time: number): Vector => posesAt(time).ball.position;
  const touch = events.find(({ time, event }) => time > strikeAt && event.part !== 'felt' && event.side !== side);
  const freeUntil = Math.min(goalAt, touch?.time ?? goalAt) - STEP_SECONDS;
  const pushedUntil = Math.min(freeUntil, strikeAt + PUSH);
  const [from, before, last] = [ballAt(strikeAt - GLANCE), ballAt(freeUntil - GLANCE), ballAt(freeUntil)];
  const speedAt = (time: number): number => length(subtract(ballAt(time + STEP_SECONDS), ballAt(time))) / STEP_SECONDS;
  const heading = headingTo(before, last);
  const atLine = last.z + Math.tan(heading) * (end * HALF_LENGTH - last.x);
  return {
    from,
    distance: distance(from, goalCentre(end)),
    speed: Math.max(...timesBetween(strikeAt, pushedUntil).map(speedAt)),
    height: Math.max(...timesBetween(strikeAt, freeUntil).map((time) => ballAt(time).y)),
    bend: Math.abs(wrapAngle(heading - headingTo(from, ballAt(pushedUntil)))),
    spin: sidespin(opened, pushedUntil),
    isOnTarget: Math.abs(atLine) < GOAL.width / 2 && last.y < GOAL.height,
    keeperTravel: keeperTravel(opened),
  };
}
