import { Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHud } from '../live/live-state.ts';
import styles from './pause-signs.module.css';

/** Says that a pause is coming, and counts down after it. The countdown also keeps the pointer off the table. */
export function PauseSigns(): ReactNode {
  const { t } = useTranslation('menus');
  const { isPauseComing, countdown } = useHud(({ isPauseComing, countdown }) => ({ isPauseComing, countdown }));
  if (isPauseComing) {
    return (
      <p role="status" className={styles.coming}>
        <Pause aria-hidden fill="currentColor" />
        {t('pause.coming')}
      </p>
    );
  }
  if (countdown === null) return null;
  return (
    <div data-countdown className={styles.cover}>
      <p role="status" className={styles.countdown}>
        <strong>{countdown}</strong>
        {t('pause.countdown')}
      </p>
    </div>
  );
}
