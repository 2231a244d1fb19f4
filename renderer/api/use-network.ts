import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import type { Network } from '../../core/api/hall.ts';
import type { ChoiceProps } from '../ui/select.tsx';
import { useRead } from './hooks.ts';

const useChosen = create<string | null>(() => null);

/** The network for the phones: the one last chosen in this window, else the one in use, else the likeliest. */
export function useNetwork(): { network?: Network; hasNone: boolean; field: ChoiceProps<string> } {
  const { t } = useTranslation('hall');
  const { networks = [], serving } = useRead('hall.phones', {}).data ?? {};
  const chosen = useChosen();
  const network = networks.find(({ address }) => address === (chosen ?? serving?.address)) ?? networks[0];
  const options = networks.map(({ name, address, loopback }) => ({
    value: address,
    label: `${loopback ? t('dialog.loopback') : name} (${address})`,
  }));
  const onChange = (address: string): void => useChosen.setState(address, true);
  return {
    network,
    hasNone: networks.length > 0 && networks.every(({ loopback }) => loopback),
    field: { label: t('dialog.network'), options, value: network?.address ?? null, onChange },
  };
}
