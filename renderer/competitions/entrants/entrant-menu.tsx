import { LogIn, LogOut, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EntrantView } from '../../../core/tournament/views/types.ts';
import { WITHDRAWAL_RULE_NAMES } from '../../../core/tournament/wording.ts';
import { useWrite } from '../../api/hooks.ts';
import { ask } from '../../ui/ask.tsx';
import { Menu } from '../../ui/menu.tsx';
import { toastError } from '../../ui/toast.tsx';
import { useCompetition } from '../competition-context.ts';
import { openDialog } from '../dialogs.tsx';
import { useChange } from '../results/use-change.tsx';
import { useTexts } from '../texts.ts';
import { TeamDialog } from './team-dialog.tsx';

export function EntrantMenu({ entrant }: { entrant: EntrantView }): ReactNode {
  const { t, say } = useTexts();
  const { id, setup, status, stages } = useCompetition();
  const withdrawal = useChange('entrants.withdraw');
  const removal = useWrite('entrants.remove');
  const { name } = entrant;
  const who = { id, entrantId: entrant.id };
  const withdraw = async (): Promise<void> => {
    const inGroups = stages.some((stage) => stage.status === 'running' && stage.kind === 'round-robin');
    const rule = inGroups
      ? t('entrants.withdrawRule', { rule: say(WITHDRAWAL_RULE_NAMES[setup.rules.withdrawal]) })
      : '';
    const text = `${t('entrants.withdrawText')} ${rule}`;
    if (await ask({ title: t('entrants.withdrawQuestion', { name }), text, yes: t('entrants.withdraw') })) {
      await withdrawal.mutateAsync(who);
    }
  };
  const remove = async (): Promise<void> => {
    const question = { title: t('entrants.removeQuestion', { name }), text: t('entrants.removeText') };
    if (await ask({ ...question, yes: t('entrants.remove') })) await removal.mutateAsync(who);
  };
  const bringBack = (): Promise<boolean> => withdrawal.mutateAsync({ ...who, withdrawn: false });
  return (
    <Menu
      label={t('entrants.more', { name })}
      items={[
        setup.teamSize !== null && {
          label: t('entrants.changeTeam'),
          icon: Pencil,
          onAction: () => openDialog((close) => <TeamDialog team={entrant} onClose={close} />),
        },
        entrant.withdrawn
          ? { label: t('entrants.bringBack'), icon: LogIn, onAction: () => void bringBack().catch(toastError) }
          : { label: t('entrants.withdraw'), icon: LogOut, onAction: () => void withdraw().catch(toastError) },
        status === 'drawn' &&
          !setup.imported && {
            label: t('entrants.remove'),
            icon: Trash2,
            onAction: () => void remove().catch(toastError),
          },
      ]}
    />
  );
}
