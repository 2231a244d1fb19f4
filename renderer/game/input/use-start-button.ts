import { useEffect, useEffectEvent } from 'react';
import type { Device } from '../../../core/api/play-settings.ts';
import { useDialogCount } from '../../ui/dialogs.tsx';
import { PAUSE_BUTTON } from './bindings.ts';
import { listenToButtons } from './gamepad-polling.ts';

/** Hears every gamepad's buttons, unless a dialog has been opened over the caller. */
export function useGamepadButtons(onButton: (button: number, device: Device) => void): void {
  const press = useEffectEvent(onButton);
  const isCovered = useDialogCount() > 0;
  useEffect(() => {
    if (isCovered) return;
    const listening = new AbortController();
    listenToButtons((button, device) => press(button, device), listening.signal);
    return () => listening.abort();
  }, [isCovered]);
}

/** Start on any gamepad triggers the screen's main action, so that nobody needs the mouse between matches. */
export function useStartButton(onPress: () => void): void {
  useGamepadButtons((button) => button === PAUSE_BUTTON && onPress());
}
