import { type End, GOAL, HALF_LENGTH } from '../table/dimensions.ts';
import { KEEPER } from '../table/figures.ts';
import { approach, clamp } from '../table/space.ts';
import type { BallState } from '../table/table-types.ts';
import { BEAT, type Routine, type Seat } from './seat.ts';

/** He dives at a low ball that is further to the side than this. */
const DIVE = { beyond: 2.2, rise: 0.1 } as const;

/** A ball that will pass further from the middle than this is no threat. */
const THREAT = GOAL.width;

/** Where the ball will pass a keeper who stands that far forward, or null if it is no threat. */
function arrival({ position, velocity }: BallState, end: End, forward: number): number | null {
  const seconds = (end * (HALF_LENGTH - forward) - position.x) / velocity.x;
  const z = position.z + velocity.z * seconds;
  return velocity.x * end > 0 && seconds > 0 && Math.abs(z) < THREAT ? z : null;
}

const staysLow = ({ position, velocity }: BallState): boolean =>
  position.y < KEEPER.rodHeight && velocity.y < DIVE.rise * Math.abs(velocity.x);

/** From the other side's shot on. Whatever he does answers what he saw a reaction time earlier. */
export function* keepGoal({ side, skill, random, look, send }: Seat): Routine {
  const { reaction, handSpeed, readError } = skill.keeper;
  const { ends, sides } = look();
  const { slide, forward } = sides[side].keeper;
  const error = random.normal(readError);
  const seen: BallState[] = [];
  for (let z = slide; ; yield BEAT) {
    seen.push(look().ball);
    const ball = seen.length > Math.ceil(reaction / BEAT) ? seen.shift() : undefined;
    const passing = ball ? arrival(ball, ends[side], forward) : null;
    if (!ball || passing === null) continue;
    const target = clamp(passing + error, -GOAL.width / 2, GOAL.width / 2);
    if (staysLow(ball) && Math.abs(target - z) > DIVE.beyond) send({ type: 'dive', towards: target > z ? 1 : -1 });
    z = approach(z, target, handSpeed * BEAT);
    send({ type: 'keeper', z });
  }
}
