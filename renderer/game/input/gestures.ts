import type { PhoneTouch } from '../../../core/api/phone-messages.ts';
import type { Shaping, Way } from '../../../core/game/match/pull.ts';
import { MAX_GAP, MAX_OFFSET } from '../../../core/game/table/stance.ts';
import type { KickButton } from './kick-button.ts';
import { changeShape, isAim, MOVES, onTable, type Steered } from './movement.ts';
import type { PlayerSeat } from './seat.ts';
import { aimByStick } from './stick-aim.ts';

/** What a pointer, a phone, a stick or a trigger does. A stick gives an aim alone. */
export type Movement =
  Exclude<PhoneTouch, { kind: 'press' | 'pause' }> | { readonly kind: 'aim'; readonly towards: Way };

/** `time` only orders it among the presses. */
export type Gesture = Movement & { readonly time: number };

/** How many centimetres a drag across the phone's whole width moves each thing. */
const REACH = { ball: 12, wall: 50, keeper: 24 } as const;

function aimTowards(seat: PlayerSeat, way: Way, isStick = false): void {
  const heading = seat.around.screen.headingOnScreen(seat.view.ball.position, way);
  if (heading === null) return;
  const aim = isStick ? aimByStick(seat, heading) : heading;
  if (aim !== seat.own.stance.aim) seat.changeStance({ aim });
}

const shape = (seat: PlayerSeat, { loft, curl }: Shaping): void => changeShape(seat, loft * MAX_GAP, curl * MAX_OFFSET);

export function applyGesture(gesture: Gesture, seat: PlayerSeat, steered: Steered | null, button: KickButton): void {
  switch (gesture.kind) {
    case 'drag':
      if (!steered || isAim(steered)) return;
      MOVES[steered](seat, onTable(seat, gesture.right * REACH[steered], gesture.up * REACH[steered]));
      return;
    case 'shape':
      if (steered === 'aim') shape(seat, gesture);
      return;
    case 'aim':
      if (isAim(steered)) aimTowards(seat, gesture.towards, true);
      return;
    case 'pull':
      if (gesture.share === null) button.letGo(null);
      else button.draw(gesture.share);
      if (gesture.towards && button.share !== null) aimTowards(seat, gesture.towards);
      return;
    case 'kick':
      button.letGo(gesture.share);
  }
}
