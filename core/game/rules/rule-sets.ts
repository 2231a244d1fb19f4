import { z } from 'zod';
import type { Colour } from '../table/ball.ts';
import { FIGURE_HEIGHT } from '../table/dimensions.ts';
import type { Restart } from './terms.ts';

export const RULE_SET_IDS = ['amateur', 'tournament'] as const;
export type RuleSetId = (typeof RULE_SET_IDS)[number];

/** Whatever was stored without a rule set was played by the amateur rules. */
export const ruleSetIdSchema = z.enum(RULE_SET_IDS).default('amateur');

/** The questions on which sets of rules may differ. */
export interface RuleSet {
  /** From the ball's edge to the wall: in general (R11), and at a free kick (R22). */
  readonly wallDistance: number;
  readonly freeKickDistance: number;
  /** The restarts from which no goal comes (R8). */
  readonly noGoalFrom: readonly Restart[];
  /** The colour that kicks off each half (T1). Null where a toss decides (R3). */
  readonly opener: Colour | null;
  /** Settings that are not the players' to choose (T2, T6). */
  readonly fixed: { readonly shotClockSeconds?: number; readonly wallSeconds?: number };
  /** After these restarts the taker's next kick must be a shot (T3). */
  readonly shotAfter: readonly Restart[];
  /** How far a kick-in must roll (T4). */
  readonly shortestKickIn: number;
  /** The taker of a restart sets the ball down himself (T5). */
  readonly takerSetsBall: boolean;
  /** A wall lies on its back, and does not move once the wait is over (T6). */
  readonly strictWall: boolean;
}

const AMATEUR: RuleSet = {
  wallDistance: 2 * FIGURE_HEIGHT,
  freeKickDistance: 3 * FIGURE_HEIGHT,
  noGoalFrom: ['kick-off', 'kick-in', 'goal-kick'],
  opener: null,
  fixed: {},
  shotAfter: [],
  shortestKickIn: 0,
  takerSetsBall: false,
  strictWall: false,
};

export const RULE_SETS: Readonly<Record<RuleSetId, RuleSet>> = {
  amateur: AMATEUR,
  tournament: {
    ...AMATEUR,
    opener: 'white',
    fixed: { shotClockSeconds: 7, wallSeconds: 3 },
    shotAfter: ['kick-off', 'kick-in', 'goal-kick'],
    shortestKickIn: 4.5,
    takerSetsBall: true,
    strictWall: true,
  },
};
