import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SafetyStatus } from '../../../core/api/safety.ts';
import { call } from '../../api/client.ts';
import { useSay } from '../../locales/language.ts';
import { ask } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toastError } from '../../ui/toast.tsx';
import { Backups } from './backups.tsx';

/** Takes the management screens' place while the club's database cannot be used. */
export default function RecoveryScreen({ status }: { status: SafetyStatus }): ReactNode {
  const { t } = useTranslation(['safety', 'common']);
  const say = useSay();
  const startAfresh = async (): Promise<void> => {
    const question = {
      title: t('recovery.afreshQuestion'),
      text: t('recovery.text'),
      yes: t('recovery.afresh'),
      isDanger: true,
    };
    if (await ask(question)) await call('safety.startAfresh', {}).catch(toastError);
  };
  return (
    <Page
      narrow
      title={t('recovery.title')}
      actions={
        <>
          <Button variant="primary" onPress={() => call('safety.retry', {}).catch(toastError)}>
            {t('common:retry')}
          </Button>
          <Button onPress={startAfresh}>{t('recovery.afresh')}</Button>
        </>
      }
    >
      <Notice tone="danger" title={say(status.trouble?.text)}>
        {t('recovery.text')}
      </Notice>
      <Backups status={status} />
    </Page>
  );
}
