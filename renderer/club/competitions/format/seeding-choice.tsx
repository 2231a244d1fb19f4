import type { ReactNode } from 'react';
import { SEEDINGS, type Seeding } from '../../../../core/club/competitions/setup.ts';
import { Segmented } from '../../../ui/choice.tsx';
import { useTexts } from '../texts.ts';

export function SeedingChoice(props: { value: Seeding; onChange(seeding: Seeding): void }): ReactNode {
  const { t } = useTexts();
  const options = SEEDINGS.map((value) => ({ value, label: t(`seeding.${value}`) }));
  return <Segmented label={t('seeding.title')} options={options} {...props} />;
}
