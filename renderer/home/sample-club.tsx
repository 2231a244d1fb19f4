import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '../api/client.ts';
import { useRead, useWrite } from '../api/hooks.ts';
import { useLanguage } from '../locales/language.ts';
import { Button } from '../ui/button.tsx';
import { Card, Row } from '../ui/layout.tsx';
import { Notice } from '../ui/notice.tsx';
import { toast, toastError } from '../ui/toast.tsx';

export function SampleOffer(): ReactNode {
  const { t } = useTranslation('home', { keyPrefix: 'sample' });
  const language = useLanguage();
  const load = useWrite('sample.load');
  if (useRead('sample.state', {}).data !== 'offered') return null;
  return (
    <Card title={t('title')}>
      <p>{t('offer')}</p>
      <Row>
        <Button
          icon={Sparkles}
          isPending={load.isPending}
          onPress={() => load.mutate({ language }, { onError: toastError })}
        >
          {t('load')}
        </Button>
      </Row>
    </Card>
  );
}

export function SampleNotice(): ReactNode {
  const { t } = useTranslation('home', { keyPrefix: 'sample' });
  if (useRead('sample.state', {}).data !== 'loaded') return null;
  const remove = (): Promise<void> =>
    call('sample.remove', {}).then(
      ({ playersKept: count }) => toast(count > 0 ? t('kept', { count }) : t('removed')),
      toastError,
    );
  return (
    <Notice
      actions={
        <Button size="small" onPress={remove}>
          {t('remove')}
        </Button>
      }
    >
      {t('loaded')}
    </Notice>
  );
}
