import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { type Action, type ButtonDevice, type Device, hasButtons } from '../../../core/api/play-settings.ts';
import { useSettings } from '../../api/settings.ts';
import { Kbd } from '../../ui/notice.tsx';
import styles from './controls.module.css';
import { buttonsOn, connectedGamepads, hasKnownLayout } from './gamepads.ts';
import { buttonLabel, isNamedKey, keyLabel, readKeyLayout, useKeyLayout } from './key-labels.ts';

/** Names the key or button that a device has for an action. */
export function useControlLabel(): (device: ButtonDevice, action: Action) => string {
  const { t } = useTranslation('controls');
  const [{ bindings }] = useSettings('play');
  const { layout } = useKeyLayout();
  useEffect(() => {
    if (layout.size === 0 && document.hasFocus()) void readKeyLayout();
  }, [layout.size]);
  return (device, action) => {
    if (device !== 'keys-left' && device !== 'keys-right') {
      const pad = connectedGamepads().get(device);
      return buttonLabel(buttonsOn(pad, bindings.gamepad)[action], !pad || hasKnownLayout(pad));
    }
    const code = bindings[device][action];
    return isNamedKey(code) ? t(`keys.${code}`) : keyLabel(code, layout);
  };
}

export function KeyCaps({ device, actions }: { device: Device; actions: readonly Action[] }): ReactNode {
  const labelOf = useControlLabel();
  if (!hasButtons(device)) return null;
  return (
    <span className={styles.caps}>
      {actions.map((action) => (
        <Kbd key={action}>{labelOf(device, action)}</Kbd>
      ))}
    </span>
  );
}
