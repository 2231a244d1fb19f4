import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '../../api/client.ts';
import { useRead, useWrite } from '../../api/hooks.ts';
import { useLanguage, useSay } from '../../locales/language.ts';
import { ask } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast, toastError } from '../../ui/toast.tsx';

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

const MOST_LISTED = 10;

export function SampleNotice(): ReactNode {
  const { t } = useTranslation('home', { keyPrefix: 'sample' });
  const say = useSay();
  if (useRead('sample.state', {}).data !== 'loaded') return null;
  const remove = async (): Promise<void> => {
    const losses = (await call('sample.losses')).map((loss) => say(loss));
    const more = losses.length - MOST_LISTED;
    const text = (
      <>
        <p>{t('losses')}</p>
        <ul>
          {[...new Set(losses.slice(0, MOST_LISTED))].map((loss) => (
            <li key={loss}>{loss}</li>
          ))}
          {more > 0 && <li>{t('more', { count: more })}</li>}
        </ul>
      </>
    );
    const confirm = losses.length > 0;
    if (confirm && !(await ask({ title: t('question'), text, yes: t('remove'), isDanger: true }))) return;
    const { playersKept: count } = await call('sample.remove', { confirm });
    toast(count > 0 ? t('kept', { count }) : t('removed'));
  };
  return (
    <Notice
      actions={
        <Button size="small" onPress={() => remove().catch(toastError)}>
          {t('remove')}
        </Button>
      }
    >
      {t('loaded')}
    </Notice>
  );
}
