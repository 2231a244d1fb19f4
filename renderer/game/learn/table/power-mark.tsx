import { useEffect } from 'react';
import { shareAt } from '../../input/power.ts';
import { useLive } from '../../play/live/live-state.ts';

/** Puts the gauge's mark at a kick's power. */
export function PowerMark({ power }: { power: number }): null {
  const { kickButton } = useLive().live.hands.home;
  useEffect(() => {
    kickButton.lastShare = shareAt(power);
  }, [kickButton, power]);
  return null;
}
