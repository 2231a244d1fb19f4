import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OTHER_OPENS, PRESETS, type Preset } from '../../../../core/club/competitions/presets.ts';
import { Segmented } from '../../../ui/choice.tsx';
import { useTexts } from '../texts.ts';

/** The preset under which the form lists this one. */
export const mainPreset = (preset: Preset): Preset => (OTHER_OPENS.some((one) => one === preset) ? 'open' : preset);

/** The ways to play an open appear only once that is chosen. */
export function PresetChoice({
  preset,
  onChange,
}: {
  preset: Preset | null;
  onChange(preset: Preset): void;
}): ReactNode {
  const { t, term } = useTexts();
  const seriesText = useTranslation('series').t;
  const main = preset && mainPreset(preset);
  const hint = preset ? term(`presetHint.${preset}`) : undefined;
  const optionOf = (value: Preset): { value: Preset; label: string } => ({ value, label: term(`preset.${value}`) });
  return (
    <>
      <Segmented
        label={t('list.format')}
        hint={main === 'open' ? undefined : hint}
        options={PRESETS.filter((one) => mainPreset(one) === one).map(optionOf)}
        value={main}
        onChange={onChange}
      />
      {main === 'open' && (
        <Segmented
          label={seriesText('form.openKind')}
          hint={hint}
          options={[{ value: main, label: seriesText('form.usualOpen') }, ...OTHER_OPENS.map(optionOf)]}
          value={preset}
          onChange={onChange}
        />
      )}
    </>
  );
}
