import type { Side } from '../../vocabulary.ts';
import type { Restart } from '../rules/terms.ts';
import type { Verdict } from '../rules/verdict.ts';
import type { Moment, ReplayedMoment } from '../show/moment.ts';
import type { Spot } from '../table/space.ts';
import type { Stance } from '../table/stance.ts';
import type { Contact } from '../table/table-types.ts';
import type { MatchInput, RefusalReason } from './input.ts';
import type { KickFate } from './kick-outcome.ts';

/** A kicker has struck the ball. */
export interface Kick {
  readonly type: 'kick';
  readonly side: Side;
  readonly at: Spot;
  readonly restart: Restart | null;
  /** In cm/s. */
  readonly speed: number;
  readonly stance: Stance;
  /** True if the ball heads at or near the goal, and is fast enough to get there. `KickEnd` says if it was a shot. */
  readonly threatens: boolean;
}

/** How a kick turned out. It follows every kick that is made in turn, outside a shoot-out. */
export interface KickEnd extends Omit<KickFate, 'to'> {
  readonly type: 'kick-ended';
  readonly side: Side;
  /** From where the ball lay to where it stopped or went out. */
  readonly length: number;
}

/** HUD, sound, statistics and replays all read this one stream. */
export type MatchEvent =
  | Verdict
  | Contact
  | Kick
  | KickEnd
  /** The leg swung and met nothing, which is no kick (H10). */
  | { readonly type: 'swing-missed'; readonly side: Side }
  | {
      readonly type: 'refused';
      readonly side: Side;
      readonly input: MatchInput['type'];
      readonly reason: RefusalReason;
    }
  /** Follows the verdict on a goal or a shot. Its replay ends at that verdict. */
  | { readonly type: 'moment'; readonly moment: Moment }
  /** The same moment with its whole replay, at the next stop at the latest. */
  | { readonly type: 'replay'; readonly moment: ReplayedMoment }
  /** There is a new snapshot to store. */
  | { readonly type: 'checkpoint' };
