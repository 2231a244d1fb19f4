import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type KitName, PLAIN_KITS } from '../../core/kit.ts';
import { Swatches } from './choice.tsx';
import { Shirt } from './kit.tsx';

interface Props {
  value: KitName;
  /** The kits that a career has unlocked. One that is worn already stays on offer without that. */
  prizes?: readonly KitName[];
  onChange(kit: KitName): void;
}

export function KitPicker({ value, prizes = [], onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const [worn] = useState(value);
  const options = [...new Set([...PLAIN_KITS, ...prizes, worn, value])].map((kit) => ({
    value: kit,
    label: t(`kits.${kit}`),
    picture: <Shirt kit={kit} />,
  }));
  return <Swatches label={`${t('kit')}: ${t(`kits.${value}`)}`} options={options} value={value} onChange={onChange} />;
}
