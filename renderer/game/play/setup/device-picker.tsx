import { type ReactNode, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { DEVICES, type Device } from '../../../../core/api/play-settings.ts';
import { Select } from '../../../ui/select.tsx';
import { absentGamepads, connectedGamepads, hasKnownLayout } from '../../input/gamepads.ts';

function subscribe(onChange: () => void): () => void {
  const listening = new AbortController();
  window.addEventListener('gamepadconnected', onChange, { signal: listening.signal });
  window.addEventListener('gamepaddisconnected', onChange, { signal: listening.signal });
  return () => listening.abort();
}

/** Renders again whenever a gamepad is connected or removed. */
export function useAbsentGamepads(): Device[] {
  useSyncExternalStore(subscribe, () => absentGamepads().join());
  return absentGamepads();
}

const SPARE_GAMEPADS: readonly Device[] = ['gamepad-3', 'gamepad-4'];

interface Props {
  label: string;
  value: Device;
  hasPhones?: boolean;
  onChange(device: Device): void;
}

export function DevicePicker({ label, value, hasPhones = true, onChange }: Props): ReactNode {
  const { t } = useTranslation('controls');
  const absent = useAbsentGamepads();
  const isOffered = (device: Device): boolean =>
    device === 'phone' ? hasPhones : device === value || !SPARE_GAMEPADS.includes(device) || !absent.includes(device);
  const options = DEVICES.filter(isOffered).map((device) => ({ value: device, label: t(`devices.${device}`) }));
  const pad = connectedGamepads().get(value);
  const layoutHint = pad && !hasKnownLayout(pad) ? t('unknownLayout') : undefined;
  const hint = absent.includes(value) ? t('connectGamepad') : layoutHint;
  return <Select label={label} hint={hint} options={options} value={value} onChange={onChange} />;
}
