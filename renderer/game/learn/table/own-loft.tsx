import { useEffect } from 'react';
import { useLive } from '../../play/live/live-state.ts';

/** At a table for trying any kick, the learner gets the beginner's path, and still chooses foot and loft himself. */
export function OwnLoft(): null {
  const { loftHelp } = useLive().live.hands.home.kickButton;
  useEffect(() => {
    loftHelp.isOffered = false;
  }, [loftHelp]);
  return null;
}
