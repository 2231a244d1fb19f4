import { otherSide } from '../../vocabulary.ts';
import type { MatchView } from '../match/view.ts';
import type { Turn } from '../rules/turn.ts';
import { type End, GOAL, goalCentre, HALF_LENGTH } from '../table/dimensions.ts';
import { KEEPER } from '../table/figures.ts';
import type { KeeperStance } from '../table/keeping.ts';
import { approach, clamp, distance } from '../table/space.ts';
import { blowOf } from '../table/strike.ts';
import type { BallState } from '../table/table-types.ts';
import { type ComputerHands, INPUT_INTERVAL, type Routine } from './hands.ts';

/** He dives at a low ball that is further to the side than this. */
const DIVE = { beyond: 2.2, rise: 0.1 } as const;

/** A ball that will pass further from the middle than this is no threat. */
const THREAT = GOAL.width;

/** His `readError` is that for a ball this far from the goal. It fades as the ball comes nearer. */
const FAR = 45;

/** At a penalty he has had to hold his hand still (R20), and starts this many seconds later. */
const FROM_STILL = 0.06;

/** Where the ball will pass a keeper who stands that far forward, or null if it is no threat. */
function arrival({ position, velocity }: BallState, end: End, forward: number): number | null {
  const seconds = (end * (HALF_LENGTH - forward) - position.x) / velocity.x;
  const z = position.z + velocity.z * seconds;
  return velocity.x * end > 0 && seconds > 0 && Math.abs(z) < THREAT ? z : null;
}

const staysLow = ({ position, velocity }: BallState): boolean =>
  position.y < KEEPER.rodHeight && velocity.y < DIVE.rise * Math.abs(velocity.x);

/** Against a shot that he has seen before, the keeper leans towards where the kicker aimed a reaction time ago. */
export function* readTheAim({ side, skill, look, send }: ComputerHands, { at, end }: Turn): Routine {
  const { reaction, anticipation } = skill.keeper;
  const { slide, forward } = look().sides[side].keeper;
  for (;;) {
    const { aim } = look().sides[otherSide(side)].stance;
    yield reaction;
    const z = at.z + Math.tan(aim) * (end * (HALF_LENGTH - forward) - at.x);
    send({ type: 'keeper', z: approach(slide, z, anticipation) });
  }
}

/** A stance that lifts the ball by more than this, in radians, would chip a lying keeper. */
const CHIP = 0.28;

/** Lying in wait for a flat shot, he gets up once he has seen the kicker stand for a chip. */
export function* watchForChip({ side, skill, look, send }: ComputerHands, upright: KeeperStance): Routine {
  const loft = ({ ball, sides }: MatchView): number => blowOf(ball, sides[otherSide(side)].stance, 1).rise;
  while (loft(look()) < CHIP) yield 3 * INPUT_INTERVAL;
  yield skill.keeper.reaction;
  send({ type: 'dive', towards: 0 });
  send({ type: 'keeper', z: upright.slide });
}

/** Keeps goal once the other side has kicked. Each move answers what he saw a reaction time earlier. */
export function* keepGoal({ side, skill, random, look, send }: ComputerHands, expected: boolean): Routine {
  const reaction = skill.keeper.reaction + (look().turn?.restart === 'penalty' ? FROM_STILL : 0);
  const readiness = expected ? 1 + skill.keeper.anticipation : 1;
  const [handSpeed, readError] = [skill.keeper.handSpeed * readiness, skill.keeper.readError / readiness];
  const { ends, sides } = look();
  const { slide, forward, dive } = sides[side].keeper;
  const error = random.normal(readError);
  const seen: BallState[] = [];
  for (let z = slide; ; yield INPUT_INTERVAL) {
    seen.push(look().ball);
    const ball = seen.length > Math.ceil(reaction / INPUT_INTERVAL) ? seen.shift() : undefined;
    const passing = ball ? arrival(ball, ends[side], forward) : null;
    if (!ball || passing === null) continue;
    const misjudged = error * Math.min(1, distance(ball.position, goalCentre(ends[side])) / FAR);
    const target = clamp(passing + misjudged, -GOAL.width / 2, GOAL.width / 2);
    if (staysLow(ball) && Math.abs(target - z) > DIVE.beyond) send({ type: 'dive', towards: target > z ? 1 : -1 });
    else if (!staysLow(ball) && dive !== 0) send({ type: 'dive', towards: 0 });
    z = approach(z, target, handSpeed * INPUT_INTERVAL);
    send({ type: 'keeper', z });
  }
}
