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
import { useMain, useMainId } from './use-main.ts';

const ADVICE = ['android', 'firewall', 'guests', 'hotspots'] as const;

interface Props {
  competitionId: number;
}

export function PhonesDialog({ competitionId: id }: Props): ReactNode {
  const [competitionId, event] = [useMainId(id), useMain(id)?.event];
  const { t } = useTranslation('hall');
  const { serving } = useRead('hall.phones', {}).data ?? {};
  const start = useWrite('hall.startPhones');
  const stop = useWrite('hall.stopPhones');
  const isOn = serving?.competitionId === competitionId;
  const { network, hasNone, field } = useNetwork(isOn);
  const isGone = serving?.reach === 'gone';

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
      <Select {...field} value={isOn && isGone ? null : field.value} onChange={choose} />
      {hasNone && <Notice tone="warning">{t('dialog.noNetwork')}</Notice>}
      {serving && !isOn && <Notice>{t('dialog.otherCompetition')}</Notice>}
      {isOn && isGone && !hasNone && <Notice tone="warning">{t('network.gone')}</Notice>}
      <Switch
        label={t(event ? 'dialog.serveEvent' : 'dialog.serve')}
        hint={t('dialog.serveHint')}
        isSelected={isOn}
        onChange={toggle}
      />
      {isOn && !isGone && (
        <div className={styles.address}>
          <QrCode url={serving.url} />
          <Stack gap={2}>
            <strong>{serving.url}</strong>
            <Soft>{t('dialog.sameNetwork')}</Soft>
          </Stack>
        </div>
      )}
      {isOn && !isGone && <RightsPanel competitionId={competitionId} url={serving.url} />}
      <SeatRights />
      <details className={styles.advice}>
        <summary>{t('advice.title')}</summary>
        <ul>
          {ADVICE.map((topic) => (
            <li key={topic}>{t(`advice.${topic}`)}</li>
          ))}
        </ul>
      </details>
    </Dialog>
  );
}
