import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DEVICES, type Device } from '../../../core/api/play-settings.ts';
import { Segmented } from '../../ui/choice.tsx';
import { Row } from '../../ui/layout.tsx';
import { Select } from '../../ui/select.tsx';
import { useDeviceOfMenus } from '../input/menus/arrival.ts';
import { DevicePicker, useAbsentGamepads } from '../play/setup/device-picker.tsx';
import { useParty } from './party.ts';
import { secondDevice } from './turn-seats.ts';

export function useDeviceAtHand(): Device {
  const { device, isDeviceChosen } = useParty();
  const arrived = useDeviceOfMenus();
  return isDeviceChosen ? device : arrived;
}

function SecondDevice({ device }: { device: Device }): ReactNode {
  const { t } = useTranslation(['party', 'controls']);
  const { second } = useParty();
  const absent = useAbsentGamepads();
  const others = DEVICES.filter(
    (other) =>
      other !== 'phone' && secondDevice({ device, second: other }) && (other === second || !absent.includes(other)),
  );
  return (
    <Select<Device | 'none'>
      label={t('controls.second')}
      value={secondDevice({ device, second }) ?? 'none'}
      options={[
        { value: 'none', label: t('controls.none') },
        ...others.map((value) => ({ value, label: t(`controls:devices.${value}`) })),
      ]}
      onChange={(chosen) => useParty.setState({ second: chosen === 'none' ? null : chosen })}
    />
  );
}

export function ControlsFields(): ReactNode {
  const { t } = useTranslation(['party', 'menus']);
  const { hasPhones, choice, help } = useParty();
  const device = useDeviceAtHand();
  return (
    <Row gap={4} align="start">
      <Segmented
        label={t('controls.title')}
        value={hasPhones ? 'phones' : 'passed'}
        options={(['passed', 'phones'] as const).map((value) => ({ value, label: t(`controls.${value}`) }))}
        onChange={(chosen) => useParty.setState({ hasPhones: chosen === 'phones' })}
      />
      <DevicePicker
        label={t(hasPhones ? 'controls.spare' : 'controls.device')}
        value={device}
        hasPhones={false}
        onChange={(chosen) => useParty.setState({ device: chosen, isDeviceChosen: true })}
      />
      {choice === 'winner-stays' && !hasPhones && <SecondDevice device={device} />}
      <Segmented
        label={t('menus:setup.help')}
        value={help}
        options={(['beginner', 'club'] as const).map((value) => ({ value, label: t(`menus:help.${value}.name`) }))}
        onChange={(chosen) => useParty.setState({ help: chosen })}
      />
    </Row>
  );
}
