import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KIT_NAMES, type KitName } from '../../core/kit.ts';
import { Swatches } from './choice.tsx';
import { Shirt } from './kit.tsx';

export function KitPicker({ value, onChange }: { value: KitName; onChange(kit: KitName): void }): ReactNode {
  const { t } = useTranslation();
  const options = KIT_NAMES.map((kit) => ({ value: kit, label: t(`kits.${kit}`), picture: <Shirt kit={kit} /> }));
  return <Swatches label={`${t('kit')}: ${t(`kits.${value}`)}`} options={options} value={value} onChange={onChange} />;
}
