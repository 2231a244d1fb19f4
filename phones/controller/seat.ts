import { create } from 'zustand';
import type { PhoneTouch } from '../../core/api/phone-messages.ts';
import { disconnect, send } from '../link.ts';
import type { ReceivedMessage, ShownSeat } from '../received.ts';

export const useSeat = create<{ seat: ShownSeat | null }>(() => ({ seat: null }));

export const play = (touch: PhoneTouch): void => send({ type: 'touch', touch });

export function hearSeat(message: ReceivedMessage): void {
  if (message.type === 'seat') useSeat.setState({ seat: message.seat });
  // The code works only once, so the address takes the phone's own secret, which a reload then finds.
  if (message.type === 'admitted') history.replaceState(null, '', `#${message.secret}`);
  if (message.type === 'shut-out') disconnect();
}
