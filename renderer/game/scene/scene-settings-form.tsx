import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import {
  BALL_COLOUR_PAIRS,
  type BallColourPair,
  CAMERAS,
  MOTIONS,
  PLACES,
  QUALITIES,
} from '../../../core/api/scene-settings.ts';
import { useSettings } from '../../api/settings.ts';
import { Segmented, Switch } from '../../ui/choice.tsx';
import { Slider } from '../../ui/field.tsx';
import { Grid, Stack } from '../../ui/layout.tsx';
import { BALL_PAINTS } from './ball-paints.ts';

function BallPicture({ pair }: { readonly pair: BallColourPair }): ReactElement {
  return (
    <svg viewBox="0 0 20 20" width="1.2em" height="1.2em" aria-hidden="true">
      <path d="M1 10 5.5 2.2h9L19 10z" fill={BALL_PAINTS[pair].white} />
      <path d="M1 10l4.5 7.8h9L19 10z" fill={BALL_PAINTS[pair].black} />
      <path d="M1 10 5.5 2.2h9L19 10l-4.5 7.8h-9z" fill="none" stroke="var(--line-strong)" />
    </svg>
  );
}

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
      <Segmented
        label={t('settings.ball')}
        options={BALL_COLOUR_PAIRS.map((value) => ({
          value,
          label: t(`ball.${value}.name`),
          picture: <BallPicture pair={value} />,
        }))}
        value={settings.ballColours}
        onChange={(ballColours) => change({ ballColours })}
      />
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
