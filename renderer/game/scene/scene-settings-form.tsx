import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CAMERAS, MOTIONS, PLACES, QUALITIES } from '../../../core/api/scene-settings.ts';
import { useSettings } from '../../api/settings.ts';
import { Segmented, Switch } from '../../ui/choice.tsx';
import { Slider } from '../../ui/field.tsx';
import { Grid, Stack } from '../../ui/layout.tsx';
import { BallPicker } from './ball-picker.tsx';

export function SceneSettingsForm(): ReactElement {
  const { t } = useTranslation('scene');
  const [settings, change] = useSettings('scene');
  return (
    <Stack>
      <Segmented
        label={t('settings.place')}
        options={PLACES.map((value) => ({ value, label: t(`places.${value}`) }))}
        value={settings.place}
        onChange={(place) => change({ place })}
      />
      <Segmented
        label={t('settings.camera')}
        options={CAMERAS.map((value) => ({ value, label: t(`cameras.${value}`) }))}
        value={settings.camera}
        onChange={(camera) => change({ camera })}
      />
      <BallPicker />
      <Segmented
        label={t('settings.quality')}
        hint={t('settings.qualityHint')}
        options={(['auto', ...QUALITIES] as const).map((value) => ({ value, label: t(`qualities.${value}`) }))}
        value={settings.quality}
        onChange={(quality) => change({ quality })}
      />
      <Segmented
        label={t('settings.motion')}
        hint={t('settings.motionHint')}
        options={MOTIONS.map((value) => ({ value, label: t(`motions.${value}`) }))}
        value={settings.motion}
        onChange={(motion) => change({ motion })}
      />
      <Grid column={11}>
        {(['volume', 'crowdVolume'] as const).map((volume) => (
          <Slider
            key={volume}
            label={t(`settings.${volume}`)}
            minValue={0}
            maxValue={1}
            step={0.05}
            formatOptions={{ style: 'percent' }}
            value={settings[volume]}
            onChange={(level) => change({ [volume]: level })}
          />
        ))}
      </Grid>
      <Switch label={t('settings.muted')} isSelected={settings.muted} onChange={(muted) => change({ muted })} />
    </Stack>
  );
}
