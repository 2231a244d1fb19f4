import type { Side } from '../../vocabulary.ts';
import type { Spot } from '../table/space.ts';
import type { Placement } from '../table/stance.ts';
import type { Contact, Crossing, Leaving, Rest } from '../table/table-types.ts';
import type { KickKind } from './terms.ts';

/** A kicker has struck the ball, or a keeper has begun to play it. */
export type Play = ({ readonly type: 'strike'; readonly kind: KickKind } | { readonly type: 'keeper-play' }) & {
  readonly side: Side;
  /** Where the other side's kicker is at that moment. */
  readonly blocker: Placement;
};

export interface Tick {
  readonly type: 'tick';
  readonly seconds: number;
  readonly ball: Spot;
}

/** All that the referee sees. */
export type RefereeEvent =
  | Contact
  | Crossing
  | Leaving
  | Rest
  | Play
  | Tick
  | { readonly type: 'keeper-moved'; readonly side: Side; readonly at: Spot }
  /** Where the defender's kicker is as the wait ends (H8). */
  | { readonly type: 'wall-stands'; readonly blocker: Placement }
  /** The taker has set the ball down in another place (T5). */
  | { readonly type: 'ball-set'; readonly at: Spot }
  | { readonly type: 'ready'; readonly side: Side };
