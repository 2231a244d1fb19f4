import { useEffect } from 'react';
import { isDesktop, transport } from './transport.ts';
import { holdWakeLock } from './wake-lock.ts';
import { thisWindow } from './windows.ts';

function announceToShell(): () => void {
  void transport.call('desktop.setMatchLive', { window: thisWindow, live: true });
  return () => void transport.call('desktop.setMatchLive', { window: thisWindow, live: false });
}

/** Only for browsers: in Electron, `beforeunload` would silently stop the window from closing. */
function guardBrowserTab(): () => void {
  const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
  const releaseWakeLock = holdWakeLock();
  addEventListener('beforeunload', ask);
  return () => {
    removeEventListener('beforeunload', ask);
    releaseWakeLock();
  };
}

/** While a match is live, the display stays awake and closing the window asks first. */
export function useLiveMatch(live: boolean): void {
  useEffect(() => {
    if (live) return isDesktop ? announceToShell() : guardBrowserTab();
  }, [live]);
}
