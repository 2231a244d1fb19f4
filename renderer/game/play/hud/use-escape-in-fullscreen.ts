import { useEffect } from 'react';
import { useIsFullscreen } from '../../../ui/fullscreen.ts';
import { PAUSE_KEY } from '../../input/bindings.ts';

/** Where the browser lets a page lock the key, Esc pauses the match instead of leaving fullscreen. */
export function useEscapeInFullscreen(): void {
  const fullscreen = useIsFullscreen();
  useEffect(() => {
    const { keyboard } = navigator as { keyboard?: { lock(codes: string[]): Promise<void>; unlock(): void } };
    if (!fullscreen || !keyboard) return;
    keyboard.lock([PAUSE_KEY]).catch(() => undefined);
    return () => keyboard.unlock();
  }, [fullscreen]);
}
