import { Laptop, Printer, QrCode as QrIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAD_MODES, type Right } from '../../../../core/api/rights.ts';
import { call } from '../../../api/client.ts';
import { useRead } from '../../../api/hooks.ts';
import { RevokeButton } from '../../../game/play/controllers/revoke-seat.tsx';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Checkbox, Segmented, Switch } from '../../../ui/choice.tsx';
import { openDialog } from '../../../ui/dialogs.tsx';
import { Row, Soft } from '../../../ui/layout.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { ignoreSecondClick } from '../../../ui/second-click.ts';
import { toastError } from '../../../ui/toast.tsx';
import { CodeDialog, PrintedCodes } from './codes.tsx';
import { DeskDialog } from './desk-dialog.tsx';
import styles from './rights.module.css';

function RightRow({ right }: { right: Right }): ReactNode {
  const { t } = useTranslation('hall', { keyPrefix: 'rights' });
  const { id, kind, mayCorrect } = right;
  const name = t(`kinds.${kind}`, { name: right.name });
  const allow = (may: boolean): void => void call('rights.allowCorrections', { id, mayCorrect: may }).catch(toastError);
  return (
    <li data-kind={kind}>
      <b>{name}</b>
      {kind === 'desk' ? (
        <Checkbox label={t('mayCorrect')} isSelected={mayCorrect} onChange={allow} />
      ) : (
        <IconButton
          size="small"
          icon={QrIcon}
          label={t('showFor', { name })}
          onPress={() => openDialog(<CodeDialog right={right} />)}
        />
      )}
      <RevokeButton name={name} revoke={() => call('rights.revoke', { id })} />
    </li>
  );
}

/** Who may send something to the competition that the phones are shown, which is served at `url`. */
export function RightsPanel({ competitionId, url }: { competitionId: number; url: string }): ReactNode {
  const { t } = useTranslation('hall', { keyPrefix: 'rights' });
  const view = useRead('rights.list', { competitionId }).data;
  const main = useRead('competitions.get', { id: competitionId }).data;
  const isUndrawn = (main?.event?.competitions ?? [main]).some((one) => one?.status === 'entries');
  if (!view) return null;
  const { pads, isOver } = view;
  if (isOver) return view.rights.length > 0 && <Notice>{t('over')}</Notice>;
  const rights = view.rights.filter(({ kind }) => (kind === 'pad' ? pads !== 'off' : kind === 'desk' || isUndrawn));
  const hasTables = view.tablesWithout.length > 0 || view.rights.some(({ kind }) => kind === 'pad');
  const checkIn = rights.find(({ kind }) => kind === 'check-in');
  const printed = rights.filter(({ kind }) => kind !== 'desk');
  const grant = (table?: number): void => void call('rights.grant', { competitionId, table }).catch(toastError);
  const allowCheckIn = (): void =>
    checkIn ? void call('rights.revoke', { id: checkIn.id }).catch(toastError) : grant();
  return (
    <>
      {hasTables && (
        <Segmented
          label={t('pads')}
          hint={t('padsText')}
          options={PAD_MODES.map((value) => ({ value, label: t(`modes.${value}`) }))}
          value={pads}
          onChange={(mode) => call('rights.setPads', { competitionId, pads: mode }).catch(toastError)}
        />
      )}
      {isUndrawn && <Switch label={t('checkIn')} isSelected={checkIn !== undefined} onChange={allowCheckIn} />}
      <Row>
        {printed.length > 0 && (
          <Button icon={Printer} onPress={() => print()}>
            {t('print')}
          </Button>
        )}
        <Button icon={Laptop} onPress={() => openDialog(<DeskDialog />)}>
          {t('expectDesk')}
        </Button>
      </Row>
      <ul aria-label={t('title')} className={styles.rights} onClickCapture={ignoreSecondClick}>
        {rights.map((right) => (
          <RightRow key={right.id} right={right} />
        ))}
        {pads !== 'off' &&
          view.tablesWithout.map((table) => (
            <li key={`table ${table}`}>
              <Soft>{t('kinds.pad', { name: table })}</Soft>
              <Button size="small" onPress={() => grant(table)}>
                {t('grant')}
              </Button>
            </li>
          ))}
      </ul>
      <PrintedCodes rights={printed} url={url} />
    </>
  );
}
