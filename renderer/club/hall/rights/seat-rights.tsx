import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeatRight } from '../../../../core/api/controllers.ts';
import { call } from '../../../api/client.ts';
import { useRead } from '../../../api/hooks.ts';
import { Button } from '../../../ui/button.tsx';
import { toastError } from '../../../ui/toast.tsx';
import styles from './rights.module.css';

export function RevokeSeat({ right: { key, seat, name } }: { right: SeatRight }): ReactNode {
  const { t } = useTranslation('hall', { keyPrefix: 'rights' });
  return (
    <Button
      size="small"
      variant="quiet"
      aria-label={t('revokeFor', { name })}
      onPress={() => call('controllers.revoke', { key, seat }).catch(toastError)}
    >
      {t('revoke')}
    </Button>
  );
}

/** The seats that phones play, in any window. */
export function SeatRights(): ReactNode {
  const { t } = useTranslation('controls');
  const { data: rights = [] } = useRead('controllers.list', {});
  return (
    <ul aria-label={t('phone.title')} className={styles.rights}>
      {rights.map((right) => (
        <li key={right.key + right.seat}>
          <b>{t('phone.of', { name: right.name })}</b>
          <RevokeSeat right={right} />
        </li>
      ))}
    </ul>
  );
}
