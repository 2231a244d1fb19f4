import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SEAT_IDS, type SeatId } from '../../../../core/api/seats.ts';
import { useLive } from '../live/live-state.ts';
import { type Devices, devicesOf, personAt } from '../live/seating.ts';
import styles from './banner.module.css';

const SHOWN_MS = 8000;

/** Whoever presses on the table while nobody plays by pointer probably wants to. */
export function PointerOffer({ onDevices }: { onDevices(devices: Devices): void }): ReactNode {
  const { t } = useTranslation('play');
  const { seats } = useLive();
  const [isShown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  const devices = devicesOf(seats);
  const people = SEAT_IDS.filter((seat) => devices[seat] !== null);
  if (!isShown || people.length === 0) return null;
  const take = (taker: SeatId): void => {
    setShown(false);
    onDevices({ ...devices, [taker]: 'pointer' });
  };
  return (
    <p role="status" className={styles.offer}>
      {t('pointer.offer')}
      {people.map((seat) => (
        <button key={seat} type="button" onClick={() => take(seat)}>
          {personAt(seats, seat)?.name}
        </button>
      ))}
    </p>
  );
}
