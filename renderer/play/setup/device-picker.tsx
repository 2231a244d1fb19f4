import { type ReactNode, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { DEVICES, type Device } from '../../../core/api/play-settings.ts';
import { type BySide, otherSide, type Side } from '../../../core/vocabulary.ts';
import { absentGamepads } from '../../input/gamepads.ts';
import { Select } from '../../ui/select.tsx';

function subscribe(onChange: () => void): () => void {
  const listening = new AbortController();
  window.addEventListener('gamepadconnected', onChange, { signal: listening.signal });
  window.addEventListener('gamepaddisconnected', onChange, { signal: listening.signal });
  return () => listening.abort();
}

/** Draws again whenever a gamepad comes or goes. */
export function useAbsentGamepads(): Device[] {
  useSyncExternalStore(subscribe, () => absentGamepads().join());
  return absentGamepads();
}

/** Taking the other side's device swaps the two. Only the pointer can be shared, as two fingers share a screen. */
export function withDevice<Held extends Device | null>(
  devices: BySide<Held | Device>,
  side: Side,
  device: Device,
): BySide<Held | Device> {
  const other = otherSide(side);
  const taken = devices[other] === device && device !== 'pointer';
  return { ...devices, [side]: device, [other]: taken ? devices[side] : devices[other] };
}

interface Props {
  label: string;
  value: Device;
  onChange(device: Device): void;
}

export function DevicePicker({ label, value, onChange }: Props): ReactNode {
  const { t } = useTranslation('controls');
  const absent = useAbsentGamepads();
  const options = DEVICES.map((device) => ({ value: device, label: t(`devices.${device}`) }));
  const hint = absent.includes(value) ? t('connectGamepad') : undefined;
  return <Select label={label} hint={hint} options={options} value={value} onChange={onChange} />;
}
