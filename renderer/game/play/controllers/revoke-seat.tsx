import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeatRight } from '../../../../core/api/controllers.ts';
import { call } from '../../../api/client.ts';
import { Button } from '../../../ui/button.tsx';
import { toastError } from '../../../ui/toast.tsx';

export function RevokeButton({ name, revoke }: { name: string; revoke(): Promise<void> }): ReactNode {
  const { t } = useTranslation('hall', { keyPrefix: 'rights' });
  return (
    <Button
      size="small"
      variant="quiet"
      aria-label={t('revokeFor', { name })}
      onPress={() => revoke().catch(toastError)}
    >
      {t('revoke')}
    </Button>
  );
}

export const RevokeSeat = ({ right: { key, seat, name } }: { right: SeatRight }): ReactNode => (
  <RevokeButton name={name} revoke={() => call('controllers.revoke', { key, seat })} />
);
