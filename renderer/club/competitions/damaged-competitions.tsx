import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CompetitionSummary } from '../../../core/club/competitions/views/types.ts';
import { call } from '../../api/client.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toastError } from '../../ui/toast.tsx';
import { useAskForGood } from './deleted-competitions.tsx';
import { useTexts } from './texts.ts';

/**
 * A damaged competition's page may not open, so it is deleted from here. It cannot be restored, so it goes for good.
 */
export function DamagedCompetitions({ competitions }: { competitions: readonly CompetitionSummary[] }): ReactNode {
  const { t, say } = useTexts();
  const askForGood = useAskForGood();
  const remove = async ({ id, name }: CompetitionSummary): Promise<void> => {
    if (!(await askForGood(name))) return;
    await call('competitions.delete', { id });
    await call('competitions.deleteForGood', { id });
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
              {t('common:delete')}
            </Button>
          }
        >
          {say(competition.damage)} {t('list.damagedText')}
        </Notice>
      ),
  );
}
