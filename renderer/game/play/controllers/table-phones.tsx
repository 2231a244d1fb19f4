import { useEffect, useMemo } from 'react';
import type { PhoneControls, PhoneSeat } from '../../../../core/api/controllers.ts';
import { sideOfSeat } from '../../../../core/api/seats.ts';
import { useHostEvents } from '../../../api/hooks.ts';
import { useDialogCount } from '../../../ui/dialogs.tsx';
import { useHud, useLive } from '../live/live-state.ts';
import { isShared, phonesAt, seenFrom } from '../live/seating.ts';
import { phoneControls } from './phone-controls.ts';
import { useHeldSeats, useMissingPhones } from './seat-rights.ts';

export interface PartyPhones {
  /** Everybody's phone, as it is while he does not play. */
  readonly phones: readonly PhoneSeat[];
  /** The turn is decided, so its people may put their phones away. */
  readonly isDecided: boolean;
}

/** Gives the phones' touches to the match, tells each what it can do, and pauses while one is missing. */
export function TablePhones({ matchKey, party }: { matchKey: string; party?: PartyPhones }): null {
  const { live, seats } = useLive();
  const { isPaused, over } = useHud(({ pause, over }) => ({
    isPaused: pause !== null,
    over: over || party?.isDecided === true,
  }));
  // The seats are kept at full time, for a rematch.
  const seated = phonesAt(seats);
  const wanted = seated.map(({ phone }) => phone);
  const shown = useHud((state) =>
    JSON.stringify(
      seated.map(({ at }) => {
        const side = sideOfSeat(at);
        return phoneControls(isShared(seats, side) ? seenFrom(state, at) : state, side);
      }),
    ),
  );
  const controls = useMemo((): PhoneControls[] => JSON.parse(shown), [shown]);
  const playing = over ? [] : wanted.map((phone, at) => ({ ...phone, controls: controls[at] ?? null }));
  useHeldSeats(
    matchKey,
    (party?.phones ?? wanted).map((phone) => playing.find(({ seat }) => seat === phone.seat) ?? phone),
  );

  const isMissing = useMissingPhones(matchKey, wanted).length > 0 && !over;
  useEffect(() => {
    if (isMissing && !isPaused) live.pause('phone');
  }, [isMissing, isPaused, live]);

  const isCovered = useDialogCount() > 0;
  useHostEvents((event) => {
    if (over || event.type !== 'touch' || event.key !== matchKey) return;
    const [seat, touch] = [seated.find(({ phone }) => phone.seat === event.seat)?.at, event.touch];
    if (!seat) return;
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
