import { useSyncExternalStore } from 'react';
import { call } from '../api/client.ts';
import { isDesktop } from '../api/transport.ts';
import { thisWindow } from '../api/windows.ts';
import { toastError } from './toast.tsx';

function subscribe(onChange: () => void): () => void {
  document.addEventListener('fullscreenchange', onChange);
  return () => document.removeEventListener('fullscreenchange', onChange);
}

export const useIsFullscreen = (): boolean =>
  useSyncExternalStore(subscribe, () => document.fullscreenElement !== null);

/** The whole page goes fullscreen, so that dialogs stay in sight. */
export function toggleFullscreen(): void {
  if (isDesktop && thisWindow === 'board') call('desktop.toggleBoardFullscreen').catch(toastError);
  else if (document.fullscreenElement) document.exitFullscreen().catch(toastError);
  else document.documentElement.requestFullscreen().catch(toastError);
}
