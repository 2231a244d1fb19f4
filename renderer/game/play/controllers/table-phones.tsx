import { useEffect, useMemo } from 'react';
import type { PhoneControls } from '../../../../core/api/controllers.ts';
import { sideOfSeat } from '../../../../core/api/seats.ts';
import { useHostEvents } from '../../../api/hooks.ts';
import { useDialogCount } from '../../../ui/dialogs.tsx';
import { useHud, useLive } from '../live/live-state.ts';
import { isShared, phoneSeatsOf, seenFrom } from '../live/seating.ts';
import { phoneControls } from './phone-controls.ts';
import { useHeldSeats, useMissingPhones } from './seat-rights.ts';

/** Gives the phones' touches to the match, tells each what it can do, and pauses while one is missing. */
export function TablePhones({ matchKey }: { matchKey: string }): null {
  const { live, seats } = useLive();
  const { isPaused, over } = useHud(({ pause, over }) => ({ isPaused: pause !== null, over }));
  // The seats are kept at full time, for a rematch.
  const wanted = phoneSeatsOf(seats);
  const shown = useHud((state) =>
    JSON.stringify(
      wanted.map(({ seat }) => {
        const side = sideOfSeat(seat);
        return phoneControls(isShared(seats, side) ? seenFrom(state, seat) : state, side);
      }),
    ),
  );
  const controls = useMemo((): PhoneControls[] => JSON.parse(shown), [shown]);
  useHeldSeats(
    matchKey,
    wanted.map((seat, at) => ({ ...seat, controls: (!over && controls[at]) || null })),
  );

  const isMissing = useMissingPhones(matchKey, wanted).length > 0 && !over;
  useEffect(() => {
    if (isMissing && !isPaused) live.pause('phone');
  }, [isMissing, isPaused, live]);

  const isCovered = useDialogCount() > 0;
  useHostEvents((event) => {
    if (over || event.type !== 'touch' || event.key !== matchKey || !wanted.some(({ seat }) => seat === event.seat))
      return;
    const { seat, touch } = event;
    const time = performance.now();
    if (touch.kind === 'pause') {
      if (touch.isPaused) live.pause(touch.isLost ? 'phone' : 'asked');
      else if (isPaused && !isMissing && !isCovered) live.resume();
    } else if (touch.kind === 'press') {
      live.press(seat, { action: touch.action, pressure: Number(touch.isDown), analogue: false, time });
    } else live.press(seat, { ...touch, time });
  });
  return null;
}
