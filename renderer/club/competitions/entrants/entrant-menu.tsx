import { Diff, LogIn, LogOut, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { consequenceKey } from '../../../../core/club/competitions/changes/question.ts';
import { hasTable } from '../../../../core/club/competitions/formats/registry.ts';
import { canChangePlayers, isForTeams, isImported } from '../../../../core/club/competitions/setup.ts';
import type { EntrantView } from '../../../../core/club/competitions/views/types.ts';
import { SIDES } from '../../../../core/vocabulary.ts';
import { call } from '../../../api/client.ts';
import { ask } from '../../../ui/ask.tsx';
import { openDialog } from '../../../ui/dialogs.tsx';
import { Menu } from '../../../ui/menu.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { useCompetition } from '../competition-context.ts';
import { AdjustPointsDialog } from '../league/adjust-points-dialog.tsx';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';
import { TeamDialog } from './team-dialog.tsx';

export function EntrantMenu({ entrant }: { entrant: EntrantView }): ReactNode {
  const { t, term, sides } = useTexts();
  const { id, setup, status, stages } = useCompetition();
  const withdrawal = useCommand('entrants.withdraw');
  const removal = useCommand('entrants.remove');
  const { name } = entrant;
  const who = { entrantId: entrant.id };
  const withdraw = async (): Promise<void> => {
    const inGroups = stages.some((stage) => stage.status === 'running' && stage.allMeet);
    const rule = inGroups ? t('entrants.withdrawRule', { rule: term(`withdrawal.${setup.rules.withdrawal}`) }) : '';
    const { tables } = await call('competitions.matchDay', { id });
    const running = tables.flatMap(({ number, fixture }) =>
      fixture?.competitionId === id && SIDES.some((side) => fixture[side].entrantId === entrant.id)
        ? { fixture, sentence: t('entrants.withdrawTable', { ...sides(fixture), number }) }
        : [],
    );
    const text = [...running.map(({ sentence }) => sentence), t('entrants.withdrawText'), rule].join(' ');
    // The question already lists the leaver's running matches, so they are sent as agreed and not asked about again.
    if (await ask({ title: t('entrants.withdrawQuestion', { name }), text, yes: t('entrants.withdraw') }))
      await withdrawal.mutateAsync({
        ...who,
        agreed: running.map(({ fixture }) => consequenceKey('table', fixture.id)),
      });
  };
  const remove = async (): Promise<void> => {
    const question = { title: t('entrants.removeQuestion', { name }), text: t('entrants.removeText') };
    if (await ask({ ...question, yes: t('entrants.remove') })) await removal.mutateAsync(who);
  };
  const table = stages.findLast(
    (stage) =>
      setup.stages.some((one, at) => at === stage.index && hasTable(one)) &&
      stage.groups.flat().some((one) => one.id === entrant.id),
  );
  const bringBack = (): Promise<void> => withdrawal.mutateAsync({ ...who, withdrawn: false });
  return (
    <Menu
      label={t('entrants.more', { name })}
      items={[
        canChangePlayers(setup) && {
          label: t(isForTeams(setup) ? 'entrants.changeTeam' : 'entrants.changePartner'),
          icon: Pencil,
          onAction: () => openDialog(<TeamDialog team={entrant} />),
        },
        table !== undefined && {
          label: t('adjust.open'),
          icon: Diff,
          onAction: () => openDialog(<AdjustPointsDialog entrant={entrant} stage={table.index} />),
        },
        entrant.withdrawn
          ? { label: t('entrants.bringBack'), icon: LogIn, onAction: () => void bringBack().catch(toastError) }
          : { label: t('entrants.withdraw'), icon: LogOut, onAction: () => void withdraw().catch(toastError) },
        status === 'drawn' &&
          !isImported(setup) && {
            label: t('entrants.remove'),
            icon: Trash2,
            onAction: () => void remove().catch(toastError),
          },
      ]}
    />
  );
}
