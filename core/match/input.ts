import type { KeeperPlayKind } from '../table/keeping.ts';
import type { Stance } from '../table/stance.ts';

export type Role = 'attack' | 'defend';

/** All that a person or a computer can do. Places and headings are the table's, and every value is absolute. */
export type MatchInput =
  /** Brings the kicker to the ball, or takes him away from it. */
  | { readonly type: 'role'; readonly role: Role }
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
  /** Ends the defender's wait, or cuts a break short. */
  | { readonly type: 'ready' }
  | { readonly type: 'keeper'; readonly z?: number; readonly forward?: number }
  /** The sign of z to dive towards. At 0 the keeper gets up. */
  | { readonly type: 'dive'; readonly towards: -1 | 0 | 1 }
  /** Without an aim he plays it up the pitch. */
  | { readonly type: 'keeper-play'; readonly play: KeeperPlayKind; readonly aim?: number; readonly power?: number }
  | { readonly type: 'pause'; readonly paused: boolean };

/** Why an input did nothing. */
export type RefusalReason =
  | 'dead-ball'
  | 'ball-moving'
  | 'wait-for-wall'
  | 'not-at-ball'
  | 'not-your-turn'
  | 'no-pushing'
  | 'no-wall'
  | 'keeper-may-not-play'
  | 'keeper-must-stay';

/** One stray NaN from a device would spread to every position on the table. */
export const isWellFormed = (input: MatchInput): boolean =>
  Object.values(input).every((value) => typeof value !== 'number' || Number.isFinite(value));
