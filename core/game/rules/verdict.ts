import type { Decider, Side } from '../../vocabulary.ts';
import type { Colour } from '../table/ball.ts';
import type { Spot } from '../table/space.ts';
import type { Foul, Period, Rule } from './terms.ts';
import type { Turn } from './turn.ts';

export type DropReason = 'level' | 'stuck' | 'still-moving' | 'off-pitch';

/** What the referee has decided, with the rule he decided it by. */
export type Verdict = { readonly rule: Rule } & (
  | { readonly type: 'toss'; readonly colour: Colour; readonly side: Side }
  /** A stop begins. At a restart the ball is set down with the taker's colour up. */
  | { readonly type: 'turn'; readonly turn: Turn; readonly colour: Colour }
  /** The wait is over. */
  | { readonly type: 'may-kick'; readonly side: Side }
  /** `side` is the side that the goal counts for. */
  | { readonly type: 'goal'; readonly side: Side; readonly second: number; readonly ownGoal: boolean }
  | {
      readonly type: 'out';
      readonly restart: 'kick-in' | 'corner' | 'goal-kick';
      /** Who takes the restart. */
      readonly side: Side;
      readonly at: Spot;
      /** The ball went in, but no goal comes from a kick-off, kick-in or goal kick. */
      readonly disallowedGoal: boolean;
    }
  | { readonly type: 'foul'; readonly foul: Foul }
  | { readonly type: 'drop'; readonly at: Spot; readonly reason: DropReason }
  /** A keeper has disturbed a ball that he may not play: it goes back as it lay. */
  | { readonly type: 'put-back'; readonly at: Spot; readonly colour: Colour }
  /** The ball is in this side's penalty area, so it may have no wall. */
  | { readonly type: 'wall-lifted'; readonly side: Side }
  /** Another period follows. After the last one comes `full-time` instead. */
  | { readonly type: 'period-end'; readonly period: Period; readonly next: Period }
  | { readonly type: 'shoot-out-kick'; readonly side: Side; readonly scored: boolean }
  | { readonly type: 'full-time'; readonly winner: Side | null; readonly decider: Decider }
);
