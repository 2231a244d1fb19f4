import { mayScoreFrom } from '../rules/rolling.ts';
import { bestPlacing, placingsInSight } from './placing.ts';
import type { Plan, PlanRequest } from './plan-types.ts';
import { Rehearsal } from './rehearsal.ts';
import { bestShot } from './shooting.ts';

/** Each kick in a row makes him content with this much less of a chance. */
const PATIENCE = 0.6;
/** Nobody shuffles the ball about for ever: sooner or later he shoots even with no chance that he can see. */
const HOPE = 0.012;

function decide(rehearsal: Rehearsal): Omit<Plan, 'trialKicks'> {
  const { turn, kicksInARow, lastChance } = rehearsal.request;
  const placings = placingsInSight(rehearsal);
  const mustShoot = lastChance || turn.restart === 'penalty';
  const wanted = mustShoot ? -Infinity : (placings[0]?.worth ?? 0) * PATIENCE ** kicksInARow - HOPE * kicksInARow;
  const shot = mayScoreFrom(turn) ? bestShot(rehearsal, wanted) : null;
  if (shot && shot.worth >= wanted) return { intent: 'shot', stroke: shot.stroke };
  const placing = bestPlacing(rehearsal, placings);
  if (!placing) throw new Error('There is always somewhere to place the ball.');
  return { intent: 'placing', stroke: placing.stroke };
}

/** Chooses a kick by trying it on a scratch table. The same request always gives the same plan. Needs `loadPhysics`. */
export function plan(request: PlanRequest): Plan {
  const rehearsal = new Rehearsal(request);
  try {
    return { ...decide(rehearsal), trialKicks: rehearsal.used };
  } finally {
    rehearsal.dispose();
  }
}
