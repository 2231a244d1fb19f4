import type { ReactNode } from 'react';
import type { Setup } from '../../../../core/club/competitions/setup.ts';
import { Checkbox } from '../../../ui/choice.tsx';
import { useTexts } from '../texts.ts';

type Options = Pick<Setup, 'clubsApart' | 'holdDraws'>;

export function DrawOptions({
  options,
  onChange,
}: {
  options: Options;
  onChange(changes: Partial<Options>): void;
}): ReactNode {
  const { t } = useTexts();
  return (['clubsApart', 'holdDraws'] as const).map((name) => (
    <Checkbox
      key={name}
      label={t(`drawOptions.${name}`)}
      hint={t(`drawOptions.${name}Hint`)}
      isSelected={options[name]}
      onChange={(isOn) => onChange({ [name]: isOn })}
    />
  ));
}
