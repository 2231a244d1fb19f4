import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type BallColourPair, PLAIN_BALLS } from '../../../core/api/scene-settings.ts';
import { useSettings } from '../../api/settings.ts';
import { Segmented } from '../../ui/choice.tsx';
import { BallPicture } from './ball-picture.tsx';

/** Chooses this computer's ball. `prizes` are those that a career has unlocked; one that is in use stays on offer anyway. */
export function BallPicker({ prizes = [] }: { readonly prizes?: readonly BallColourPair[] }): ReactElement {
  const { t } = useTranslation('scene');
  const [{ ballColours }, change] = useSettings('scene');
  const [first] = useState(ballColours);
  return (
    <Segmented
      label={t('settings.ball')}
      options={[...new Set([...PLAIN_BALLS, ...prizes, first, ballColours])].map((value) => ({
        value,
        label: t(`ball.${value}.name`),
        picture: <BallPicture pair={value} />,
      }))}
      value={ballColours}
      onChange={(chosen) => change({ ballColours: chosen })}
    />
  );
}
