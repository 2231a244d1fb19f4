import type { PhoneTouch } from '../../../core/api/phone-messages.ts';
import { clamp, type Spot, wrapAngle } from '../../../core/game/table/space.ts';
import { MAX_GAP, MAX_OFFSET } from '../../../core/game/table/stance.ts';
import type { KickButton } from './kick-button.ts';
import { MOVES, onTable, type Steered } from './movement.ts';
import type { PlayerSeat } from './seat.ts';

/** A drag, dial or kick from a phone. `time` is when it arrived, and only orders it among the presses. */
export type Gesture = Exclude<PhoneTouch, { kind: 'press' | 'pause' }> & { readonly time: number };

/** How far a drag across the phone's whole width moves each thing: radians for an aim, centimetres for the rest. */
const REACH = {
  aim: Math.PI / 2,
  'keeper-aim': Math.PI,
  ball: 12,
  wall: 50,
  keeper: 24,
  gap: 2 * MAX_GAP,
  offset: 4 * MAX_OFFSET,
} as const;

/** The finger pulls the tip of the aim's line, so only what goes across that line counts. */
function swingAim(seat: PlayerSeat, { x, z }: Spot): void {
  const { aim } = seat.own.stance;
  seat.changeStance({ aim: wrapAngle(aim + z * Math.cos(aim) - x * Math.sin(aim)) });
}

export function applyGesture(gesture: Gesture, seat: PlayerSeat, steered: Steered | null, button: KickButton): void {
  if (gesture.kind === 'drag') {
    if (!steered) return;
    const move = steered === 'aim' || steered === 'keeper-aim' ? swingAim : MOVES[steered];
    move(seat, onTable(seat, gesture.right * REACH[steered], gesture.up * REACH[steered]));
  } else if (gesture.kind === 'dial') {
    const { part, by } = gesture;
    const [least, most] = part === 'gap' ? [0, MAX_GAP] : [-MAX_OFFSET, MAX_OFFSET];
    if (steered === 'aim') seat.changeStance({ [part]: clamp(seat.own.stance[part] + by * REACH[part], least, most) });
  } else if (gesture.share === null) button.cancel();
  else {
    button.draw(gesture.share);
    if (gesture.kind === 'kick') button.release();
  }
}
