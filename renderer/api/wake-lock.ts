import { useEffect } from 'react';
import { useRead } from './hooks.ts';
import { isDesktop } from './transport.ts';

/** Keeps the display awake in a browser, until the returned function is called. Electron's shell does so itself. */
export function holdWakeLock(): () => void {
  if (isDesktop) return () => {};
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = (): void => {
    // A browser drops the lock of a hidden page, and may refuse one to save its battery.
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}

export function useAwakeForHall(): void {
  const isBusy = useRead('hall.isBusy', isDesktop ? null : {}).data;
  useEffect(() => (isBusy ? holdWakeLock() : undefined), [isBusy]);
}
