import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead, useWrite } from '../../api/hooks.ts';
import { useNetwork } from '../../api/use-network.ts';
import { Switch } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Soft, Stack } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { Select } from '../../ui/select.tsx';
import styles from './phones-dialog.module.css';
import { RightsPanel } from './rights/rights-panel.tsx';
import { SeatRights } from './rights/seat-rights.tsx';

interface Props {
  competitionId: number;
}

export function PhonesDialog({ competitionId }: Props): ReactNode {
  const { t } = useTranslation('hall');
  const { serving } = useRead('hall.phones', {}).data ?? {};
  const start = useWrite('hall.startPhones');
  const stop = useWrite('hall.stopPhones');
  const { network, hasNone, field } = useNetwork();
  const isOn = serving?.competitionId === competitionId;

  const choose = (address: string): void => {
    field.onChange(address);
    if (isOn) start.mutate({ competitionId, address });
  };
  const toggle = (on: boolean): void => {
    if (!on) stop.mutate({});
    else if (network) start.mutate({ competitionId, address: network.address });
  };

  return (
    <Dialog wide title={t('dialog.title')} error={start.error ?? stop.error}>
      <p>{t('dialog.text')}</p>
      <Select {...field} onChange={choose} />
      {hasNone && <Notice tone="warning">{t('dialog.noNetwork')}</Notice>}
      {serving && !isOn && <Notice>{t('dialog.otherCompetition')}</Notice>}
      {isOn && serving.address !== network?.address && <Notice tone="warning">{t('dialog.networkGone')}</Notice>}
      <Switch label={t('dialog.serve')} hint={t('dialog.serveHint')} isSelected={isOn} onChange={toggle} />
      {isOn && (
        <div className={styles.address}>
          <QrCode url={serving.url} />
          <Stack gap={2}>
            <strong>{serving.url}</strong>
            <Soft>{t('dialog.firewall')}</Soft>
          </Stack>
        </div>
      )}
      {isOn && <RightsPanel competitionId={competitionId} url={serving.url} />}
      <SeatRights />
    </Dialog>
  );
}
