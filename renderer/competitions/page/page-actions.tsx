import { Archive, ArchiveRestore, Ellipsis, Pencil, Shuffle, Trash2, Undo2, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SheetName } from '../../../core/files/exporting.ts';
import { call } from '../../api/client.ts';
import { useWrite } from '../../api/hooks.ts';
import { ExportButton } from '../../files/export-button.tsx';
import { HallControls } from '../../hall/hall-controls.tsx';
import { AddToSeason } from '../../seasons/add-to-season.tsx';
import { ask } from '../../ui/ask.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Menu } from '../../ui/menu.tsx';
import { navigate } from '../../ui/navigation.ts';
import { toast, toastError } from '../../ui/toast.tsx';
import { useCompetition } from '../competition-context.ts';
import { openDialog } from '../dialogs.tsx';
import { AdjustDialog } from '../draw/adjust-dialog.tsx';
import { LateEntryDialog } from '../entrants/late-entry-dialog.tsx';
import { cancelSignals } from '../match-day/signals.ts';
import { useTexts } from '../texts.ts';
import { NameDialog } from './edit-dialogs.tsx';

function UndoButton(): ReactNode {
  const { t, say } = useTexts();
  const { id, lastChange } = useCompetition();
  const undo = useWrite('competitions.undo');
  const text = lastChange ? say(lastChange.text) : '';
  return (
    <IconButton
      variant="secondary"
      icon={Undo2}
      label={text ? t('history.undoThis', { text }) : t('history.undo')}
      isDisabled={!lastChange}
      isPending={undo.isPending}
      onPress={() => undo.mutate({ id }, { onError: toastError, onSuccess: () => toast(t('history.undid', { text })) })}
    />
  );
}

function CompetitionMenu(): ReactNode {
  const { t, say } = useTexts();
  const { t: common } = useTranslation();
  const { id, name, archived, stages, status, played } = useCompetition();
  const archive = useWrite('competitions.archive');
  const remove = async (): Promise<void> => {
    const question = { title: t('page.deleteQuestion', { name }), text: t('page.deleteText', { count: played }) };
    if (!(await ask({ ...question, yes: common('delete'), isDanger: true }))) return;
    await call('competitions.delete', { id });
    cancelSignals(id);
    navigate('/competitions', { replace: true });
  };
  const adjustable = stages
    .filter(({ canRedraw }) => canRedraw)
    .map((stage) => ({
      label: `${t('draw.adjust')}: ${say(stage.name)}`,
      icon: Shuffle,
      onAction: () => openDialog((close) => <AdjustDialog stageIndex={stage.index} onClose={close} />),
    }));
  return (
    <Menu
      label={t('page.more')}
      trigger={<IconButton variant="secondary" icon={Ellipsis} label={t('page.more')} />}
      items={[
        status !== 'finished' && {
          label: t('entrants.lateEntry'),
          icon: UserPlus,
          onAction: () => openDialog((close) => <LateEntryDialog onClose={close} />),
        },
        ...adjustable,
        {
          label: t('page.rename'),
          icon: Pencil,
          onAction: () => openDialog((close) => <NameDialog onClose={close} />),
        },
        {
          label: t(archived ? 'page.restore' : 'page.archive'),
          icon: archived ? ArchiveRestore : Archive,
          onAction: () => archive.mutate({ id, archived: !archived }, { onError: toastError }),
        },
        { label: common('delete'), icon: Trash2, isDanger: true, onAction: () => void remove().catch(toastError) },
      ]}
    />
  );
}

/** `sheet` is what the open tab shows, and the export's first offer. */
export function PageActions({ sheet }: { sheet?: SheetName }): ReactNode {
  const { id, imported, setup } = useCompetition();
  return (
    <>
      {imported && <AddToSeason competitionId={id} />}
      {(!imported || setup.hall.tables.length > 0) && <HallControls competitionId={id} />}
      <ExportButton competitionId={id} sheet={sheet} />

      <UndoButton />
      <CompetitionMenu />
    </>
  );
}
