import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PhonesStatus } from '../../core/api/hall.ts';
import { useWrite } from '../api/hooks.ts';
import { Switch } from '../ui/choice.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Soft, Stack } from '../ui/layout.tsx';
import { Notice } from '../ui/notice.tsx';
import { Select } from '../ui/select.tsx';
import styles from './phones-dialog.module.css';
import { QrCode } from './qr-code.tsx';

interface Props {
  competitionId: number;
  status: PhonesStatus;
  onClose(): void;
}

export function PhonesDialog({ competitionId, status: { networks, serving }, onClose }: Props): ReactNode {
  const { t } = useTranslation('hall');
  const start = useWrite('hall.startPhones');
  const stop = useWrite('hall.stopPhones');
  const [chosen, setChosen] = useState(serving?.address);
  const network = networks.find(({ address }) => address === chosen) ?? networks[0];
  const isOn = serving?.competitionId === competitionId;
  const options = networks.map(({ name, address, loopback }) => ({
    value: address,
    label: `${loopback ? t('dialog.loopback') : name} (${address})`,
  }));

  const choose = (address: string): void => {
    setChosen(address);
    if (isOn) start.mutate({ competitionId, address });
  };
  const toggle = (on: boolean): void => {
    if (!on) stop.mutate({});
    else if (network) start.mutate({ competitionId, address: network.address });
  };

  return (
    <Dialog title={t('dialog.title')} onClose={onClose} error={start.error ?? stop.error}>
      <p>{t('dialog.text')}</p>
      <Select label={t('dialog.network')} options={options} value={network?.address ?? null} onChange={choose} />
      {networks.every(({ loopback }) => loopback) && <Notice tone="warning">{t('dialog.noNetwork')}</Notice>}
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
    </Dialog>
  );
}
