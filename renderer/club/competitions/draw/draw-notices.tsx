import type { ReactNode } from 'react';
import type { StageView } from '../../../../core/club/competitions/views/types.ts';
import { Button } from '../../../ui/button.tsx';
import { openDialog } from '../../../ui/dialogs.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { useCompetition } from '../competition-context.ts';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';
import { AdjustDialog } from './adjust-dialog.tsx';
import { TieDialog } from './tie-dialog.tsx';

/** The most replacements to offer for one leaver. There are several when entrants are level in the table. */
const MOST_OFFERED = 4;

function MoveUpNotice({ stage }: { stage: StageView }): ReactNode {
  const { t, say } = useTexts();
  const moveUp = useCommand('draws.moveUp');
  const leaver = stage.replacements[0]?.leaver;
  if (!leaver) return null;
  const offers = stage.replacements.filter((offer) => offer.leaver.id === leaver.id).slice(0, MOST_OFFERED);
  const buttons = offers.map(({ next }) => (
    <Button
      key={next.id}
      size="small"
      isPending={moveUp.isPending}
      onPress={() =>
        moveUp.mutate({ stage: stage.index, leaverId: leaver.id, nextId: next.id }, { onError: toastError })
      }
    >
      {t('draw.moveUp', { name: next.name })}
    </Button>
  ));
  return <Notice actions={buttons}>{t('draw.left', { name: leaver.name, stage: say(stage.name) })}</Notice>;
}

function HeldNotice({ stage }: { stage: StageView }): ReactNode {
  const { t, say } = useTexts();
  const release = useCommand('draws.release');
  const buttons = (
    <>
      <Button size="small" onPress={() => openDialog(<AdjustDialog stageIndex={stage.index} />)}>
        {t('held.look')}
      </Button>
      <Button
        size="small"
        variant="primary"
        isPending={release.isPending}
        onPress={() => release.mutate({ stage: stage.index }, { onError: toastError })}
      >
        {t('held.release')}
      </Button>
    </>
  );
  return (
    <Notice tone="warning" actions={buttons}>
      {t(stage.roundByRound ? 'held.round' : 'held.stage', { stage: say(stage.name), round: stage.currentRound })}{' '}
      {stage.clashes.length > 0 && `${t('clashes', { count: stage.clashes.length })}.`}
    </Notice>
  );
}

/** What the organiser has to decide: a held draw, a tie, who replaces a leaver, or whether to redraw a round. */
export function DrawNotices(): ReactNode {
  const { t, say } = useTexts();
  const { ties, stages } = useCompetition();
  const redraw = useCommand('draws.redraw');
  const tie = ties.find(({ required }) => required) ?? ties[0];
  const outdated = stages.find(({ redrawOffered, replacements }) => redrawOffered && replacements.length === 0);
  return (
    <>
      {stages.map((stage) => stage.held && <HeldNotice key={stage.index} stage={stage} />)}
      {tie && (
        <Notice
          tone={tie.required ? 'warning' : 'info'}
          actions={
            <Button
              size="small"
              variant={tie.required ? 'primary' : 'secondary'}
              onPress={() => openDialog(<TieDialog tie={tie} />)}
            >
              {t('tie.title')}
            </Button>
          }
        >
          {say(tie.text)} {t(tie.required ? 'tie.required' : 'tie.optional')}{' '}
          {ties.length > 1 && t('tie.others', { count: ties.length - 1 })}
        </Notice>
      )}
      {stages.map((stage) => (
        <MoveUpNotice key={stage.index} stage={stage} />
      ))}
      {outdated && (
        <Notice
          actions={
            <Button
              size="small"
              isPending={redraw.isPending}
              onPress={() => redraw.mutate({ stage: outdated.index }, { onError: toastError })}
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
