import { goalCentre } from '../table/dimensions.ts';
import { distance } from '../table/space.ts';
import { bestPlacing, placingsInSight } from './placing.ts';
import type { Plan, PlanRequest } from './plan-types.ts';
import { chanceNeeded } from './position-worth.ts';
import { corner, penalty } from './set-pieces.ts';
import { bestShot } from './shooting.ts';
import { type RatedStroke, Trials } from './trials.ts';

/** How often he shoots from a corner, if he has the spin for it. */
const DARING = 0.2;

type Choice = Omit<Plan, 'trialKicks'>;

const shoot = ({ stroke, worth }: RatedStroke): Choice => ({ intent: 'shot', stroke, chance: worth });

function decide(trials: Trials): Choice {
  const { turn, lastChance, skill } = trials.request;
  if (turn.restart === 'penalty') return { intent: 'shot', stroke: penalty(trials) };
  if (turn.restart === 'corner' && skill.shots.offsets.length > 1 && (lastChance || trials.random.next() < DARING))
    return { intent: 'shot', stroke: corner(trials) };
  if ((lastChance || turn.mustShoot) && turn.mayScore) return shoot(bestShot(trials, 0));
  const placings = placingsInSight(trials);
  const range = distance(turn.at, goalCentre(turn.end));
  const wanted = chanceNeeded(skill.worth, range, placings[0]?.worth ?? 0) / skill.optimism;
  const shot = turn.mayScore && range < skill.shotRange ? bestShot(trials, wanted) : null;
  if (shot && shot.worth >= wanted) return shoot(shot);
  return { intent: 'placing', stroke: bestPlacing(trials, placings).stroke };
}

/** Chooses a kick by rule of thumb and a few trials. The same request always gives the same plan. Needs `loadPhysics`. */
export function plan(request: PlanRequest): Plan {
  const trials = new Trials(request);
  return { ...decide(trials), trialKicks: trials.used };
}
