import { z } from 'zod';
import { MOST_GOALS_OF_START } from '../../game/rules/handicap.ts';

export const TIEBREAKS = ['goal-difference', 'goals-for', 'wins', 'head-to-head', 'buchholz', 'fewest-fouls'] as const;
export type Tiebreak = (typeof TIEBREAKS)[number];

/** What becomes of the group matches of someone who leaves with some of them unplayed. */
export const WITHDRAWAL_RULES = ['annul-below-half', 'annul-all', 'forfeit-rest'] as const;

/** What a Swiss bye adds to Buchholz: nothing, the points of one who drew every match, or the player's own. */
export const BYE_SHARES = ['nothing', 'all-draws', 'own-points'] as const;

const points = z.int().min(0).max(100);

export const START_POINTS = { least: 10, most: 1000 } as const;

/** The lower rated side gets a goal of start for `every` so many points between the two, up to `most` goals. */
const startRuleSchema = z.object({
  every: z.int().min(START_POINTS.least).max(START_POINTS.most),
  most: z.int().min(1).max(MOST_GOALS_OF_START),
});
export type StartRule = z.output<typeof startRuleSchema>;

export const USUAL_START: StartRule = { every: 100, most: 3 };

const ruleFields = {
  /** For a win, a draw and a loss. */
  points: z.tuple([points, points, points]),
  tiebreaks: z.array(z.enum(TIEBREAKS)).max(TIEBREAKS.length),
  /** Writes points as won:dropped, such as 9:1. */
  plusMinus: z.boolean(),
  withdrawal: z.enum(WITHDRAWAL_RULES),
  /** A walkover counts as this many goals to nil. */
  walkoverGoals: z.int().min(0).max(20),
  byeShare: z.enum(BYE_SHARES),
  goalsOfStart: startRuleSchema.nullable(),
};

export const rulesSchema = z.object({
  ...ruleFields,
  byeShare: ruleFields.byeShare.default('nothing'),
  goalsOfStart: ruleFields.goalsOfStart.default(null),
});
export const someRules = z.object(ruleFields).partial();
export type Rules = z.output<typeof rulesSchema>;

export const DEFAULT_RULES: Rules = {
  points: [2, 1, 0],
  tiebreaks: ['goal-difference', 'goals-for', 'head-to-head'],
  plusMinus: false,
  withdrawal: 'annul-below-half',
  walkoverGoals: 3,
  byeShare: 'nothing',
  goalsOfStart: null,
};

export function withRules(base: Rules, changes: Partial<Rules> = {}): Rules {
  return {
    points: changes.points ?? base.points,
    tiebreaks: [...new Set(changes.tiebreaks ?? base.tiebreaks)],
    plusMinus: changes.plusMinus ?? base.plusMinus,
    withdrawal: changes.withdrawal ?? base.withdrawal,
    walkoverGoals: changes.walkoverGoals ?? base.walkoverGoals,
    byeShare: changes.byeShare ?? base.byeShare,
    goalsOfStart: changes.goalsOfStart === undefined ? base.goalsOfStart : changes.goalsOfStart,
  };
}
