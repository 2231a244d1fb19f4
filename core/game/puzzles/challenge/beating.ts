import { attacking } from '../../practice/again.ts';
import type { Attempt, AttemptOutcome, Exercise } from '../../practice/exercise.ts';
import { judgeKick, judgePlacing, judgeShot, SHORTEST_PLACING } from '../../practice/judging.ts';
import { rehearse } from '../../practice/rehearsal.ts';
import { kicking, type Showing, shown } from '../../practice/showing.ts';
import { goalCentre } from '../../table/dimensions.ts';
import type { Ring } from '../../table/space.ts';
import {
  type Challenge,
  centimetresFromGoal,
  type KickResult,
  millimetresFromPost,
  nearEnoughToPost,
  resultOfKick,
} from './challenge.ts';

function judge(result: KickResult, attempt: Attempt): AttemptOutcome {
  const [shot, ball] = [judgeShot(attempt), attempt.view.ball.position];
  if (shot === 'goal')
    return result.kind !== 'goal' || millimetresFromPost(ball) <= nearEnoughToPost(result) ? 'beaten' : 'less-placed';
  if (result.kind === 'goal' || result.kind === 'no-goal') return shot;
  const outcome = judgeKick(attempt);
  if (outcome !== 'kept') return outcome;
  if (result.kind === 'kept') return centimetresFromGoal(ball) < result.measure ? 'beaten' : 'less-near';
  return judgePlacing(attempt) === 'kept' ? 'beaten' : 'nudge';
}

function ringOf({ result, ball: { position } }: Challenge): Ring | undefined {
  if (result.kind === 'kept') return { ...goalCentre(1), radius: result.measure };
  return result.kind === 'not-kept' ? { x: position.x, z: position.z, radius: SHORTEST_PLACING } : undefined;
}

/** A goal is beaten by one nearer to a post, and any other kick by a goal. A placing kick is also beaten by a better one. */
export const beating = (challenge: Challenge): Exercise => ({
  setup: () => ({ ...attacking(challenge, []), ring: ringOf(challenge) }),
  judge: (attempt) => judge(challenge.result, attempt),
});

const REHEARSALS = 120;
/** A rehearsal will do once its measure is this near to the kick's. */
const ALIKE = 2;

/** The kick itself, to watch. Its luck was never logged, so it gets the luck with which it ends most alike. */
export function showingOf(challenge: Challenge): Showing {
  const { stroke, result, ruleSet } = challenge;
  const exercise = shown({ setup: () => attacking(challenge, []), judge: judgeKick }, () => kicking(stroke));
  let best = { seed: 1, off: Infinity };
  for (let seed = 1; seed <= REHEARSALS && best.off > ALIKE; seed++) {
    const [again] = rehearse(exercise, seed, { ruleSet }).kicks.map(resultOfKick);
    const off = again?.kind === result.kind ? Math.abs(again.measure - result.measure) : Infinity;
    if (off < best.off) best = { seed, off };
  }
  return { exercise, seed: best.seed, stroke };
}
