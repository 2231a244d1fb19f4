import { type ReactNode, useMemo } from 'react';
import { type SeatId, sideOfSeat } from '../../../../core/api/seats.ts';
import { type HudState, LiveContext, type LiveControls, useLive } from '../live/live-state.ts';
import { personAt, seenFrom } from '../live/seating.ts';

function controlsFor(live: LiveControls, seat: SeatId): LiveControls {
  // React wants the same state back for as long as nothing has changed.
  let last: { readonly whole: HudState; readonly seen: HudState } | undefined;
  const getState = (): HudState => {
    const whole = live.store.getState();
    if (last?.whole !== whole) last = { whole, seen: seenFrom(whole, seat) };
    return last.seen;
  };
  return {
    store: { ...live.store, getState },
    hands: { ...live.hands, [sideOfSeat(seat)]: live.hands[seat] },
    settings: live.settings,
    press: (_, press) => live.press(seat, press),
    pause: (reason) => live.pause(reason),
    resume: () => live.resume(),
    takesAsSkip: (time) => live.takesAsSkip(time),
    skip: () => live.skip(),
  };
}

/** Presents one partner to its children as the whole side, so that a panel needs to know nothing of doubles. */
export function AsPartner({ seat, children }: { seat: SeatId; children: ReactNode }): ReactNode {
  const { live, seats } = useLive();
  const context = useMemo(() => {
    const side = sideOfSeat(seat);
    const alone = { ...seats[side], ...personAt(seats, seat), partner: undefined };
    return { live: controlsFor(live, seat), seats: { ...seats, [side]: alone } };
  }, [live, seats, seat]);
  return <LiveContext value={context}>{children}</LiveContext>;
}
