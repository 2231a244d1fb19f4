import { QrCode as QrIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PhoneSeat } from '../../../../core/api/controllers.ts';
import { call } from '../../../api/client.ts';
import { useNetwork } from '../../../api/use-network.ts';
import { Button } from '../../../ui/button.tsx';
import { Row } from '../../../ui/layout.tsx';
import { Badge, Notice } from '../../../ui/notice.tsx';
import { QrCode } from '../../../ui/qr-code.tsx';
import { Select } from '../../../ui/select.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { kitColours } from '../hud/kit-colours.ts';
import { RevokeSeat } from './revoke-seat.tsx';
import styles from './seat-codes.module.css';
import { useSeatRights } from './seat-rights.ts';

/** More codes than this are shown with nothing but a name, so that they fit on one screen. */
const FEW = 4;

function NoNetwork(): ReactNode {
  const { t } = useTranslation('controls');
  return useNetwork().hasNone && <Notice tone="warning">{t('phone.noNetwork')}</Notice>;
}

function TurnOn(): ReactNode {
  const { t } = useTranslation('controls');
  const { network, field } = useNetwork();
  const start = (): void => void (network && call('controllers.start', { address: network.address }).catch(toastError));
  return (
    <>
      <NoNetwork />
      <Row align="end">
        <Select {...field} />
        <Button variant="primary" icon={QrIcon} onPress={start}>
          {t('phone.start')}
        </Button>
      </Row>
    </>
  );
}

/** A QR code for each seat whose phone is not connected, and a button to revoke each seat. */
export function SeatCodes({ matchKey, seats }: { matchKey: string; seats: readonly PhoneSeat[] }): ReactNode {
  const { t } = useTranslation('controls');
  const rights = useSeatRights(matchKey);
  if (seats.length === 0 || rights.length === 0) return null;
  if (rights.some(({ link }) => link === null)) return <TurnOn />;
  const isCrowd = seats.length > FEW;
  return (
    <>
      <NoNetwork />
      {isCrowd && <p>{t('phone.scanOwn')}</p>}
      <ul aria-label={t('phone.title')} data-crowd={isCrowd} className={styles.codes}>
        {seats.map(({ seat, name, kit }) => {
          const right = rights.find((each) => each.seat === seat);
          if (!right?.link) return null;
          return (
            <li key={seat} aria-label={name} style={kitColours(kit)}>
              {!right.isConnected && <QrCode url={right.link} />}
              <div>
                <b>{name}</b>
                {right.isConnected ? <Badge tone="success">{t('phone.connected')}</Badge> : !isCrowd && t('phone.scan')}
                {(right.isConnected || !isCrowd) && <RevokeSeat right={right} />}
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
