import type { Decider } from '../../vocabulary.ts';
import type { RuleSetId } from './rule-sets.ts';
import type { MatchRules } from './settings.ts';

interface Ending {
  readonly ruleSet: RuleSetId;
  readonly decider: Decider;
  /** Playing time. */
  readonly seconds: number;
}

const ROUNDING = 0.001;

/** Whether a match by these rules can have ended in this way, and after this much playing time. */
export function fitsRules({ ruleSet, decider, seconds }: Ending, rules: MatchRules): boolean {
  const regular = 2 * rules.halfSeconds;
  const longest = decider === 'regular-time' ? regular : regular + 2 * rules.extraHalfSeconds;
  const shortest = decider === 'golden-goal' ? regular : longest;
  const isOvertimeRight = decider === 'regular-time' || decider === 'shoot-out' || decider === rules.overtime;
  return ruleSet === rules.ruleSet && isOvertimeRight && seconds > shortest - ROUNDING && seconds < longest + ROUNDING;
}
