import { bestPlacing, placingsInSight, slide } from '../opponent/placing.ts';
import type { Plan, PlanRequest } from '../opponent/plan-types.ts';
import { plan } from '../opponent/planner.ts';
import { Trials } from '../opponent/trials.ts';
import { SHORTEST_PLACING } from '../practice/judging.ts';
import { MAX_OFFSET } from '../table/stance.ts';
import type { Task } from './puzzle.ts';

/** He places the ball at least this far, so that a kick which falls a little short still leaves the ring. */
const SAFE_LENGTH = 1.4 * SHORTEST_PLACING;

function placeForShot(request: PlanRequest): Plan {
  const trials = new Trials({ ...request, turn: { ...request.turn, placingsLeft: 1 } });
  const all = placingsInSight(trials);
  const long = all.filter(({ stroke }) => stroke.power >= slide(request.layout.ball, stroke, SAFE_LENGTH).power);
  return {
    intent: 'placing',
    stroke: bestPlacing(trials, long.length > 0 ? long : all).stroke,
    trialKicks: trials.used,
  };
}

/** The planner's next kick, within what the task allows. */
export function planFor(task: Task, request: PlanRequest): Plan {
  const { turn, skill } = request;
  if (task === 'two' && turn.run === null) return placeForShot(request);
  const shots = task === 'curl' ? { ...skill.shots, offsets: [-MAX_OFFSET, MAX_OFFSET] as const } : skill.shots;
  return plan({ ...request, skill: { ...skill, shots }, lastChance: true });
}
