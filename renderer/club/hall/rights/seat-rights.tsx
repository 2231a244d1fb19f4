import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '../../../api/hooks.ts';
import { RevokeSeat } from '../../../game/play/controllers/revoke-seat.tsx';
import styles from './rights.module.css';

/** Lists every phone that controls a match on screen, in any window. */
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
