import { goalCentre } from '../table/dimensions.ts';
import { distance } from '../table/space.ts';
import { bestPlacing, placingsInSight } from './placing.ts';
import type { Plan, PlanRequest } from './plan-types.ts';
import { corner, penalty } from './set-pieces.ts';
import { bestShot } from './shooting.ts';
import { Trials } from './trials.ts';

/** Each placing kick in a row multiplies the chance that he wants before shooting by this. */
const PATIENCE = 0.75;
/** How often he shoots from a corner, if he has the spin for it. */
const DARING = 0.85;

function decide(trials: Trials): Omit<Plan, 'trialKicks'> {
  const { turn, lastChance, skill } = trials.request;
  if (turn.restart === 'penalty') return { intent: 'shot', stroke: penalty(trials) };
  if (turn.restart === 'corner' && skill.shots.offsets.length > 1 && (lastChance || trials.random.next() < DARING))
    return { intent: 'shot', stroke: corner(trials) };
  const mustShoot = lastChance || turn.mustShoot;
  if (mustShoot && turn.mayScore) return { intent: 'shot', stroke: bestShot(trials, 0).stroke };
  const placings = placingsInSight(trials);
  const patience = PATIENCE ** (turn.run?.side === turn.side ? turn.run.placings : 0);
  const wanted = ((placings[0]?.worth ?? 0) * patience) / skill.optimism;
  const shot =
    turn.mayScore && distance(turn.at, goalCentre(turn.end)) < skill.shotRange ? bestShot(trials, wanted) : null;
  if (shot && shot.worth >= wanted) return { intent: 'shot', stroke: shot.stroke };
  return { intent: 'placing', stroke: bestPlacing(trials, placings).stroke };
}

/** Chooses a kick by rule of thumb and a few trials. The same request always gives the same plan. Needs `loadPhysics`. */
export function plan(request: PlanRequest): Plan {
  const trials = new Trials(request);
  return { ...decide(trials), trialKicks: trials.used };
}
