import type { ReactNode } from 'react';
import { useWrite } from '../../api/hooks.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toastError } from '../../ui/toast.tsx';
import { useCompetition } from '../competition-context.ts';
import { openDialog } from '../dialogs.tsx';
import { useTexts } from '../texts.ts';
import { TieDialog } from './tie-dialog.tsx';

/** What waits for the organiser's word: a tie to be decided, or a round that could be drawn again. */
export function DrawNotices(): ReactNode {
  const { t, say } = useTexts();
  const { id, ties, stages } = useCompetition();
  const redraw = useWrite('draws.redraw');
  const tie = ties.find(({ required }) => required) ?? ties[0];
  const outdated = stages.find(({ redrawOffered }) => redrawOffered);
  return (
    <>
      {tie && (
        <Notice
          tone={tie.required ? 'warning' : 'info'}
          actions={
            <Button
              size="small"
              variant={tie.required ? 'primary' : 'secondary'}
              onPress={() => openDialog((close) => <TieDialog tie={tie} onClose={close} />)}
            >
              {t('tie.title')}
            </Button>
          }
        >
          {say(tie.text)} {t(tie.required ? 'tie.required' : 'tie.optional')}{' '}
          {ties.length > 1 && t('tie.others', { count: ties.length - 1 })}
        </Notice>
      )}
      {outdated && (
        <Notice
          actions={
            <Button
              size="small"
              isPending={redraw.isPending}
              onPress={() => redraw.mutate({ id, stage: outdated.index }, { onError: toastError })}
            >
              {t('draw.again')}
            </Button>
          }
        >
          {t('draw.offer', { round: outdated.currentRound })}
        </Notice>
      )}
    </>
  );
}
