import { secondsToGoal } from '../match/shots.ts';
import { type End, GOAL, HALF_LENGTH } from '../table/dimensions.ts';
import { approach, clamp } from '../table/space.ts';
import type { BallState } from '../table/table-types.ts';
import { BEAT, type Routine, type Seat } from './seat.ts';

/** He dives at a low ball that is further to the side than this. */
const DIVE = { beyond: 2.2, rise: 0.1 } as const;

/** Where the ball will pass a keeper who stands that far forward, or null if it is no threat. */
function arrival({ position, velocity }: BallState, end: End, forward: number): number | null {
  if (secondsToGoal(position, velocity, end) === null || velocity.x * end <= 0) return null;
  const seconds = (end * (HALF_LENGTH - forward) - position.x) / velocity.x;
  return seconds > 0 ? position.z + velocity.z * seconds : null;
}

/** From the other side's kick on. Whatever he does answers what he saw a reaction time earlier. */
export function* keepGoal({ side, skill, random, look, send }: Seat): Routine {
  const { reaction, handSpeed, readError } = skill.keeper;
  const { ball, ends, sides } = look();
  const { keeper } = sides[side];
  const seen = arrival(ball, ends[side], keeper.forward);
  if (seen === null) return;
  const target = clamp(seen + random.normal(readError), -GOAL.width / 2, GOAL.width / 2);
  yield reaction;
  const low = ball.velocity.y < DIVE.rise * Math.abs(ball.velocity.x);
  const dives = low && Math.abs(target - keeper.slide) > DIVE.beyond;
  if (dives) send({ type: 'dive', towards: target > keeper.slide ? 1 : -1 });
  for (let z = keeper.slide; z !== target; yield BEAT) {
    z = approach(z, target, handSpeed * BEAT);
    send({ type: 'keeper', z });
  }
}
