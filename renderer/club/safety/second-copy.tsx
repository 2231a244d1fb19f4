import { Usb } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SafetyStatus } from '../../../core/api/safety.ts';
import { call } from '../../api/client.ts';
import { useRead } from '../../api/hooks.ts';
import { useFormat } from '../../locales/format.ts';
import { useSay } from '../../locales/language.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Row, Soft } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toastError } from '../../ui/toast.tsx';
import { chooseCopyPlace } from './copy-dialog.tsx';

/** Writing the copy sends no event, so the card polls for the time of the last one. */
const REFRESH_MS = 3_000;

const doWithout = (): void => void call('safety.chooseCopy', { folder: null }).catch(toastError);

function SetUpButton({ size }: { size?: 'small' }): ReactNode {
  const { t } = useTranslation('safety', { keyPrefix: 'copy' });
  return (
    <Button size={size} icon={Usb} onPress={chooseCopyPlace}>
      {t('setUp')}
    </Button>
  );
}

/** Offers a second copy once the club has results, until one is set up or declined. */
export function CopyOffer(): ReactNode {
  const { t } = useTranslation('safety', { keyPrefix: 'copy' });
  const { holds, secondCopy } = useRead('safety.status', {}).data ?? {};
  if (holds !== 'results' || !secondCopy || secondCopy.folder || secondCopy.isDeclined) return null;
  const actions = (
    <Row>
      <SetUpButton size="small" />
      <Button size="small" variant="quiet" onPress={doWithout}>
        {t('decline')}
      </Button>
    </Row>
  );
  return <Notice actions={actions}>{t('offer')}</Notice>;
}

export function CopyStopped({ hasAction = true }: { hasAction?: boolean }): ReactNode {
  const { t } = useTranslation('safety', { keyPrefix: 'copy' });
  const say = useSay();
  const trouble = useRead('safety.status', {}).data?.secondCopy?.trouble;
  if (!trouble) return null;
  const action = hasAction && (
    <Button size="small" onPress={chooseCopyPlace}>
      {t('change')}
    </Button>
  );
  return (
    <Notice tone="warning" title={t('stopped')} actions={action}>
      {say(trouble.text)}
    </Notice>
  );
}

/** Stands below the match day, so that the tables do not move when the first result brings it up. */
export function CopyLine(): ReactNode {
  const { t } = useTranslation('safety', { keyPrefix: 'copy' });
  const { holds, secondCopy } = useRead('safety.status', {}).data ?? {};
  if (holds !== 'results' || !secondCopy || secondCopy.folder) return null;
  return (
    <Row>
      <Soft>{t('none')}</Soft>
      <SetUpButton size="small" />
    </Row>
  );
}

interface CardProps {
  status: SafetyStatus;
  onRestore(what: string): void;
}

export function SecondCopyCard({ status: { secondCopy, trouble }, onRestore }: CardProps): ReactNode {
  const { t } = useTranslation('safety', { keyPrefix: 'copy' });
  const format = useFormat();
  const { folder, file, writtenAt } = secondCopy ?? {};
  useRead('safety.status', {}, { everyMs: REFRESH_MS });
  if (!folder)
    return trouble ? null : (
      <Card title={t('title')}>
        <p>{t('text')}</p>
        <Row>
          <SetUpButton />
        </Row>
      </Card>
    );
  const when = writtenAt ? format.dateTime(writtenAt) : null;
  return (
    <Card title={t('title')}>
      <CopyStopped hasAction={false} />
      {when && file && <p>{t('written', { when, file })}</p>}
      {trouble ? (
        when && (
          <Row>
            <Button variant="primary" onPress={() => onRestore(t('of', { when }))}>
              {t('restore')}
            </Button>
          </Row>
        )
      ) : (
        <Row>
          <Button onPress={chooseCopyPlace}>{t('change')}</Button>
          <Button onPress={doWithout}>{t('end')}</Button>
        </Row>
      )}
    </Card>
  );
}
