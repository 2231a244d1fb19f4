import type { KickPosition } from '../../coach/position.ts';
import type { LoggedKick } from '../../match/kick-log.ts';
import { isShot } from '../../match/kick-outcome.ts';
import type { Stroke } from '../../opponent/plan-types.ts';
import type { RuleSetId } from '../../rules/rule-sets.ts';
import { GOAL, goalCentre } from '../../table/dimensions.ts';
import { distance, type Spot } from '../../table/space.ts';

export const RESULT_KINDS = ['goal', 'no-goal', 'kept', 'not-kept'] as const;

/** What a kick achieved. */
export interface KickResult {
  readonly kind: (typeof RESULT_KINDS)[number];
  /** For a goal, the millimetres from the nearer post. For a kept colour, the centimetres from the goal. Else 0. */
  readonly measure: number;
}

/** Somebody's kick, to be beaten from the same position. */
export interface Challenge extends KickPosition {
  readonly ruleSet: RuleSetId;
  readonly stroke: Stroke;
  readonly result: KickResult;
}

export const millimetresFromPost = ({ z }: Spot): number =>
  Math.max(0, Math.round(10 * (GOAL.width / 2 - Math.abs(z))));

export const centimetresFromGoal = (ball: Spot): number => Math.round(distance(ball, goalCentre(1)));

export function resultOfKick(kick: LoggedKick): KickResult {
  if (kick.outcome === 'goal') return { kind: 'goal', measure: millimetresFromPost(kick.to) };
  if (kick.outcome === 'kept') return { kind: 'kept', measure: centimetresFromGoal(kick.to) };
  return { kind: isShot(kick) ? 'no-goal' : 'not-kept', measure: 0 };
}

/** A goal within this many millimetres of a post beats any other, since the ball's middle can hardly get nearer. */
const AT_THE_POST = 10;

/** A goal has to be this near to a post, in millimetres, to beat that one. */
export const nearEnoughToPost = ({ measure }: KickResult): number => Math.max(AT_THE_POST, measure - 1);
