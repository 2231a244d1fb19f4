import { Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead, useWrite } from '../../api/hooks.ts';
import { Button } from '../../ui/button.tsx';
import { Row } from '../../ui/layout.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { NetworkNotice } from './network-notice.tsx';
import { useMainId } from './use-main.ts';

/** Offers to serve the phones again after a stop or a sleep, if they showed this competition. It also tells of a lost network. */
export function InterruptedPhones({ competitionId: id }: { competitionId: number }): ReactNode {
  const { t } = useTranslation('hall');
  const competitionId = useMainId(id);
  const { interrupted, serving } = useRead('hall.phones', {}).data ?? {};
  const shown = useRead('competitions.get', interrupted ? { id: interrupted.competitionId } : null).data;
  const name = shown?.event?.name ?? shown?.name;
  const resume = useWrite('hall.resumePhones');
  const decline = useWrite('hall.stopPhones');
  if (serving?.competitionId === competitionId) return <NetworkNotice {...serving} />;
  if (!name || interrupted?.competitionId !== competitionId) return null;
  const actions = (
    <Row>
      <Button onPress={() => decline.mutate({})}>{t('interrupted.decline')}</Button>
      <Button variant="primary" icon={Smartphone} isPending={resume.isPending} onPress={() => resume.mutate({})}>
        {t('interrupted.resume')}
      </Button>
    </Row>
  );
  return (
    <>
      <Notice tone="warning" title={t('interrupted.title', { name })} actions={actions}>
        {t('interrupted.text')}
      </Notice>
      <ErrorNotice error={resume.error} />
    </>
  );
}
