import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CareerView } from '../../../core/api/careers.ts';
import { ballsOf, kitsOf, MEDALS } from '../../../core/medals.ts';
import { useWrite } from '../../api/hooks.ts';
import { BallPicker } from '../../game/scene/ball-picker.tsx';
import { MedalItem, MedalList } from '../../game/show/medal.tsx';
import { KitPicker } from '../../ui/kit-picker.tsx';
import { Card, Soft } from '../../ui/layout.tsx';
import { toastError } from '../../ui/toast.tsx';

/** The medals, earned or not, and the choice of what they have unlocked. */
export function Medals({ career: { id, player, medals } }: { career: CareerView }): ReactNode {
  const { t } = useTranslation('career');
  const { mutate } = useWrite('careers.chooseKit');
  return (
    <>
      <MedalList>
        {MEDALS.map((medal) => {
          const number = medals.find((one) => one.medal === medal)?.season;
          return <MedalItem key={medal} medal={medal} earned={number ? t('season', { number }) : null} />;
        })}
      </MedalList>
      <Card title={t('locker.title')} actions={<Soft>{t('locker.text')}</Soft>}>
        <KitPicker
          value={player.kit}
          prizes={kitsOf(medals)}
          onChange={(kit) => mutate({ id, kit }, { onError: toastError })}
        />
        <BallPicker prizes={ballsOf(medals)} />
      </Card>
    </>
  );
}
