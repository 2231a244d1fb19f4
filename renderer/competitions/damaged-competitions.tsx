import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CompetitionSummary } from '../../core/tournament/views/types.ts';
import { call } from '../api/client.ts';
import { ask } from '../ui/ask.tsx';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { toastError } from '../ui/toast.tsx';
import { useTexts } from './texts.ts';

/** Their own pages may not open, so they are deleted from here. */
export function DamagedCompetitions({ competitions }: { competitions: readonly CompetitionSummary[] }): ReactNode {
  const { t, say } = useTexts();
  const { t: common } = useTranslation();
  const remove = async ({ id, name }: CompetitionSummary): Promise<void> => {
    const question = { title: t('page.deleteQuestion', { name }), text: t('list.deleteDamaged') };
    if (await ask({ ...question, yes: common('delete'), isDanger: true })) await call('competitions.delete', { id });
  };
  return competitions.map(
    (competition) =>
      competition.damage && (
        <Notice
          key={competition.id}
          tone="danger"
          title={t('list.damaged', { name: competition.name })}
          actions={
            <Button icon={Trash2} onPress={() => void remove(competition).catch(toastError)}>
              {common('delete')}
            </Button>
          }
        >
          {say(competition.damage)} {t('list.damagedText')}
        </Notice>
      ),
  );
}
