import {
  Archive,
  ArchiveRestore,
  Boxes,
  CalendarDays,
  Clock,
  CopyPlus,
  Drama,
  Ellipsis,
  FileUp,
  Layers,
  Pencil,
  Send,
  Shuffle,
  Trash2,
  Undo2,
  UserPlus,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SheetName } from '../../../../core/files/exporting.ts';
import { call } from '../../../api/client.ts';
import { saveFile } from '../../../api/files.ts';
import { useRead, useWrite } from '../../../api/hooks.ts';
import { ask } from '../../../ui/ask.tsx';
import { IconButton } from '../../../ui/button.tsx';
import { openDialog } from '../../../ui/dialogs.tsx';
import { Menu } from '../../../ui/menu.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { toast, toastError } from '../../../ui/toast.tsx';
import { ExportButton } from '../../files/export-button.tsx';
import { importInto } from '../../files/import-draft.ts';
import { HallControls } from '../../hall/hall-controls.tsx';
import { beginRehearsal } from '../../rehearsal/begin.ts';
import { AddToSeason } from '../../seasons/add-to-season.tsx';
import { useCompetition } from '../competition-context.ts';
import { AdjustDialog } from '../draw/adjust-dialog.tsx';
import { LateEntryDialog } from '../entrants/late-entry-dialog.tsx';
import { EventDialog } from '../event/event-dialog.tsx';
import { DivisionDialog } from '../league/division-dialog.tsx';
import { RoundDatesDialog } from '../league/round-dates-dialog.tsx';
import { cancelSignals } from '../match-day/signals.ts';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';
import { NameDialog, ScheduleDialog } from './edit-dialogs.tsx';

function UndoButton(): ReactNode {
  const { t, say } = useTexts();
  const competition = useCompetition();
  const { lastChange } = competition.event ?? competition;
  const competitionId = competition.event?.lastChange?.competitionId;
  const undo = useCommand('competitions.undo');
  const text = lastChange ? say(lastChange.text) : '';
  return (
    <IconButton
      variant="secondary"
      icon={Undo2}
      label={text ? t('history.undoThis', { text }) : t('history.undo')}
      isDisabled={!lastChange}
      isPending={undo.isPending}
      onPress={() =>
        undo.mutate({ competitionId }, { onError: toastError, onSuccess: () => toast(t('history.undid', { text })) })
      }
    />
  );
}

function CompetitionMenu(): ReactNode {
  const { t, say } = useTexts();
  const { t: handover } = useTranslation('handover');
  const { t: files } = useTranslation('files');
  const { t: rehearsal } = useTranslation('rehearsal');
  const isRehearsing = Boolean(useRead('rehearsal.status', {}).data);
  const { id, name, event, archived, imported, stages, status, played, setup } = useCompetition();
  const archive = useWrite('competitions.archive');
  const remove = async (): Promise<void> => {
    const question = { title: t('page.deleteQuestion', { name }), text: t('page.deleteText', { count: played }) };
    if (!(await ask({ ...question, yes: t('common:delete'), isDanger: true }))) return;
    await call('competitions.delete', { id });
    cancelSignals(id);
    navigate('/competitions', { replace: true });
  };
  const handOver = async (): Promise<void> => {
    const file = await call('handover.export', { id });
    if (await saveFile(file)) toast(handover('saved', { name: file.name }), { tone: 'success' });
  };
  const adjustable = stages
    .filter(({ canRedraw }) => canRedraw)
    .map((stage) => ({
      label: `${t('draw.adjust')}: ${say(stage.name)}`,
      icon: Shuffle,
      onAction: () => openDialog(<AdjustDialog stageIndex={stage.index} />),
    }));
  return (
    <Menu
      label={t('page.more')}
      trigger={<IconButton variant="secondary" icon={Ellipsis} label={t('page.more')} />}
      items={[
        status !== 'finished' &&
          status !== 'entries' && {
            label: t('entrants.lateEntry'),
            icon: UserPlus,
            onAction: () => openDialog(<LateEntryDialog />),
          },
        !imported &&
          status !== 'entries' && { label: files('import.drawn.menu'), icon: FileUp, onAction: () => importInto(id) },
        ...adjustable,
        (status !== 'finished' || event?.mainId === id) &&
          setup.hall.tables.length > 0 && {
            label: t('schedule.title'),
            icon: Clock,
            onAction: () => openDialog(<ScheduleDialog />),
          },
        status !== 'entries' &&
          status !== 'finished' &&
          setup.hall.tables.length > 0 && {
            label: t('calendar.rounds'),
            icon: CalendarDays,
            onAction: () => openDialog(<RoundDatesDialog stage={0} round={1} />),
          },
        stages.length === 1 &&
          stages[0]?.allMeet === true &&
          stages[0].groups.length === 1 && {
            label: t('divisions.title'),
            icon: Layers,
            onAction: () => openDialog(<DivisionDialog />),
          },
        status !== 'finished' && { label: t('event.title'), icon: Boxes, onAction: () => openDialog(<EventDialog />) },
        !isRehearsing &&
          !imported &&
          !archived &&
          status !== 'finished' && {
            label: rehearsal('menu'),
            icon: Drama,
            onAction: () => void beginRehearsal(id, event?.name ?? name, rehearsal).catch(toastError),
          },
        { label: t('again.title'), icon: CopyPlus, onAction: () => navigate(`/competitions/${id}/again`) },
        { label: handover('action'), icon: Send, onAction: () => void handOver().catch(toastError) },
        {
          label: t('page.rename'),
          icon: Pencil,
          onAction: () => openDialog(<NameDialog />),
        },
        {
          label: t(archived ? 'page.restore' : 'page.archive'),
          icon: archived ? ArchiveRestore : Archive,
          onAction: () => archive.mutate({ id, archived: !archived }, { onError: toastError }),
        },
        { label: t('common:delete'), icon: Trash2, isDanger: true, onAction: () => void remove().catch(toastError) },
      ]}
    />
  );
}

/** `sheet` is what the open tab shows, and the export's first offer. */
export function PageActions({ sheet }: { sheet?: SheetName }): ReactNode {
  const { id, imported } = useCompetition();
  return (
    <>
      {imported && <AddToSeason competitionId={id} />}
      <HallControls competitionId={id} />
      <ExportButton competitionId={id} sheet={sheet} />

      <UndoButton />
      <CompetitionMenu />
    </>
  );
}
