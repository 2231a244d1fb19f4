import { useEffect, useSyncExternalStore } from 'react';
import { PAUSE_KEY } from '../../input/bindings.ts';
import { toastError } from '../../ui/toast.tsx';

function subscribe(onChange: () => void): () => void {
  document.addEventListener('fullscreenchange', onChange);
  return () => document.removeEventListener('fullscreenchange', onChange);
}

export const useIsFullscreen = (): boolean =>
  useSyncExternalStore(subscribe, () => document.fullscreenElement !== null);

/** Where the key can be had, Esc pauses the match instead of leaving fullscreen. */
export function useEscapeInFullscreen(): void {
  const fullscreen = useIsFullscreen();
  useEffect(() => {
    const { keyboard } = navigator as { keyboard?: { lock(codes: string[]): Promise<void>; unlock(): void } };
    if (!fullscreen || !keyboard) return;
    keyboard.lock([PAUSE_KEY]).catch(() => undefined);
    return () => keyboard.unlock();
  }, [fullscreen]);
}

/** The whole page goes fullscreen, so that dialogs stay in sight. */
export function toggleFullscreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(toastError);
}
