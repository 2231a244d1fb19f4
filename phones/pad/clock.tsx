import { type ReactNode, useEffect, useState } from 'react';
import { type HallClock, readClock } from '../../core/club/competitions/hall-clock.ts';
import { clockText } from '../../core/notation.ts';
import { useLink } from '../link.ts';
import { padText as t } from '../texts.ts';

const TICK_MS = 250;

/** The hall clock. It uses the host's time, since the phone's clock may be wrong. */
export function Clock({ clock }: { clock: HallClock }): ReactNode {
  const offset = useLink((link) => link.clockOffset);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const { phase, remainingMs } = readClock(clock, now + offset);
  if (phase === 'ready') return null;
  return (
    <div role="timer">
      <strong>{clockText(Math.ceil(remainingMs / 1000))}</strong>
      <p>{t(`clock.${phase}`)}</p>
    </div>
  );
}
