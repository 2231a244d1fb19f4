import { otherSide } from '../../vocabulary.ts';
import type { Turn } from '../rules/turn.ts';
import { GOAL, HALF_LENGTH } from '../table/dimensions.ts';
import { slideLimit } from '../table/keeping.ts';
import { type ComputerHands, glide, INPUT_INTERVAL, mix, type Routine } from './hands.ts';

/** In real seconds from the end of the defender's wait. Every computer kicks after the first and before the second. */
export const GUARD = { starts: 1.7, runsDown: 5 } as const;
/** An aim that is held for so many seconds, so many centimetres from the goal's middle, draws the keeper over. */
export const LURE = { seconds: 1, aside: 2 } as const;
/** The factor on the errors of a hand that a restless keeper has unsettled. */
export const UNSETTLED = 6;

const GLANCE = 3 * INPUT_INTERVAL;
const STROLL_SECONDS = 0.3;

function* sendKeeperToPost({ side, look, send }: ComputerHands, way: number): Routine {
  const { slide, forward } = look().sides[side].keeper;
  const post = way * Math.max(slideLimit(0), Math.min(slideLimit(forward), way * slide + GOAL.width / 2));
  yield* glide(STROLL_SECONDS, (share) => send({ type: 'keeper', z: mix(slide, post, share) }));
}

/** After a long wait for the kick he takes his wall off, where the rules allow that, and his keeper rolls to a post. */
export function* runDown(hands: ComputerHands): Routine {
  const { side, random, look, send, waited } = hands;
  while (waited() < GUARD.runsDown) yield GLANCE;
  if (look().sides[side].may.wall) send({ type: 'lift' });
  yield* sendKeeperToPost(hands, random.next() < 0.5 ? -1 : 1);
}

/** His keeper goes to the corner at which the kicker keeps aiming, and stays there. */
export function* followTheAim(hands: ComputerHands, { at, end }: Turn): Routine {
  const { side, look } = hands;
  let [corner, held, guarded] = [0, 0, 0];
  for (; ; yield GLANCE) {
    const { aim } = look().sides[otherSide(side)].stance;
    const z = Math.cos(aim) * end > 0 ? at.z + Math.tan(aim) * (end * HALF_LENGTH - at.x) : 0;
    const way = Math.abs(z) > LURE.aside && Math.abs(z) < GOAL.width ? Math.sign(z) : 0;
    [corner, held] = [way, way === corner ? held + GLANCE : 0];
    if (corner === 0 || corner === guarded || held < LURE.seconds) continue;
    guarded = corner;
    yield* sendKeeperToPost(hands, corner);
  }
}
