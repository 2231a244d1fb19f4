import type { Lie } from '../table/ball.ts';
import type { KeeperPlayKind } from '../table/keeping.ts';
import type { Spot } from '../table/space.ts';
import type { Stance } from '../table/stance.ts';

export type KickerRole = 'attack' | 'defend';

/** Everything that a person or a computer can do. Places and headings are absolute, in the table's frame. */
export type MatchInput =
  /** Brings the kicker to the ball, or takes him away from it. */
  | { readonly type: 'role'; readonly role: KickerRole }
  | ({ readonly type: 'stance' } & Partial<Stance>)
  /** Power runs from 0 to 1. */
  | { readonly type: 'kick'; readonly power: number }
  /** Slides the kicker into the ball without a swing, which is a foul. */
  | { readonly type: 'push' }
  /** Takes hold of the wall and moves it there. Without a heading it faces the ball. */
  | {
      readonly type: 'wall';
      readonly x: number;
      readonly z: number;
      readonly heading?: number;
      readonly lying?: boolean;
    }
  | { readonly type: 'let-go' }
  /** Takes the wall off the pitch. */
  | { readonly type: 'lift' }
  /** Ends the defender's wait. A break ends once both sides have sent it. */
  | { readonly type: 'ready' }
  | { readonly type: 'keeper'; readonly z?: number; readonly forward?: number }
  /** The sign of z to dive towards. At 0 the keeper gets up. */
  | { readonly type: 'dive'; readonly towards: -1 | 0 | 1 }
  /** At a penalty, the sign of z that the keeper springs towards at the strike. It is secret, and no foul. */
  | { readonly type: 'guess'; readonly towards: -1 | 0 | 1 }
  /** The taker of a restart chooses how the ball lies and, where the rules allow it, its place (T5). */
  | ({ readonly type: 'set-ball' } & Partial<Spot & Lie>)
  /** Without `aim`, the keeper plays the ball along the aim of his side's stance. */
  | { readonly type: 'keeper-play'; readonly play: KeeperPlayKind; readonly aim?: number; readonly power?: number }
  | { readonly type: 'pause'; readonly paused: boolean };

export type MatchInputOf<Type extends MatchInput['type']> = Extract<MatchInput, { type: Type }>;

/** Why an input did nothing. */
export type RefusalReason =
  | 'dead-ball'
  | 'ball-moving'
  | 'wait-for-wall'
  | 'not-at-ball'
  | 'not-your-turn'
  | 'no-pushing'
  | 'no-wall'
  | 'wall-is-set'
  | 'kicker-off'
  | 'must-shoot'
  | 'may-not-set-ball'
  | 'keeper-may-not-play'
  | 'keeper-must-stay';

/** One stray NaN from a device would spread to every position on the table. */
export const isWellFormed = (input: MatchInput): boolean =>
  Object.values(input).every((value) => typeof value !== 'number' || Number.isFinite(value));
