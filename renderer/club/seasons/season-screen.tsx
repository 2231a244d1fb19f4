import { Ellipsis, Pencil, Plus, Trash2, Trophy, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { SeasonView } from '../../../core/club/views.ts';
import { call } from '../../api/client.ts';
import { useRead, useWrite } from '../../api/hooks.ts';
import { useFormat } from '../../locales/format.ts';
import { ask } from '../../ui/ask.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { TableCard } from '../../ui/data-table.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { openDialog, useClose } from '../../ui/dialogs.tsx';
import { Card, Page, Soft } from '../../ui/layout.tsx';
import { Menu } from '../../ui/menu.tsx';
import { navigate } from '../../ui/navigation.ts';
import { Badge, EmptyState } from '../../ui/notice.tsx';
import { Loaded } from '../../ui/progress.tsx';
import { Select } from '../../ui/select.tsx';
import { toastError } from '../../ui/toast.tsx';
import { ExportButton } from '../files/export-button.tsx';
import { Counting, SeasonDialog } from './season-dialog.tsx';
import { SeasonRanking } from './season-ranking.tsx';

function AddEventDialog({ season }: { season: SeasonView }): ReactNode {
  const { t } = useTranslation(['seasons', 'common']);
  const close = useClose();
  const options = (useRead('competitions.list', {}).data ?? [])
    .filter(({ id, status, imported }) => (status === 'finished' || imported) && !season.competitionIds.includes(id))
    .map(({ id, name }) => ({ value: id, label: name }));
  const [chosen, setChosen] = useState<number>();
  const competitionId = chosen ?? options[0]?.value;
  const add = useWrite('seasons.addEvent');
  if (competitionId === undefined) return <Dialog title={t('addEvent')}>{t('noneFinished')}</Dialog>;
  const onSubmit = (): void => add.mutate({ id: season.id, competitionId }, { onSuccess: close });
  return (
    <Dialog title={t('addEvent')} write={add} submit={{ label: t('common:add'), onSubmit }}>
      <Select autoFocus label={t('event')} options={options} value={competitionId} onChange={setChosen} />
    </Dialog>
  );
}

function Events({ season }: { season: SeasonView }): ReactNode {
  const { t } = useTranslation('seasons');
  const format = useFormat();
  const remove = (competitionId: number): void =>
    void call('seasons.removeEvent', { id: season.id, competitionId }).catch(toastError);
  return (
    <TableCard
      label={t('events')}
      rows={season.events}
      rowKey={({ id }) => id}
      columns={[
        { header: t('event'), grow: true, cell: ({ id, name }) => <Link href={`/competitions/${id}`}>{name}</Link> },
        {
          header: t('winner'),
          grow: true,
          cell: ({ winners, status, imported }) =>
            status === 'finished' ? (
              winners.join(', ')
            ) : (
              <Badge tone="warning">{t(imported ? 'asItStands' : 'unfinished')}</Badge>
            ),
        },
        { header: t('date'), cell: ({ date }) => <Soft>{format.date(date)}</Soft> },
        {
          header: t('actions'),
          short: '',
          cell: ({ id, name }) => (
            <IconButton size="small" icon={X} label={t('removeEvent', { name })} onPress={() => remove(id)} />
          ),
        },
      ]}
    />
  );
}

function Season({ season }: { season: SeasonView }): ReactNode {
  const { t } = useTranslation(['seasons', 'common']);
  const { id, name, placePoints, otherPoints } = season;
  const remove = async (): Promise<void> => {
    if (
      !(await ask({
        title: t('deleteQuestion', { name }),
        text: t('deleteText'),
        yes: t('common:delete'),
        isDanger: true,
      }))
    )
      return;
    await call('seasons.delete', { id }).then(() => navigate('/seasons'), toastError);
  };
  return (
    <Page
      title={name}
      back={{ href: '/seasons', label: t('title') }}
      subtitle={
        <>
          <Counting bestOf={season.bestOf} /> · {t('scale', { points: placePoints.join(', '), other: otherPoints })}
        </>
      }
      actions={
        <>
          <Button variant="primary" icon={Plus} onPress={() => openDialog(<AddEventDialog season={season} />)}>
            {t('addEvent')}
          </Button>
          <ExportButton seasonId={id} />
          <Menu
            label={t('common:more')}
            trigger={<IconButton variant="secondary" icon={Ellipsis} label={t('common:more')} />}
            items={[
              {
                label: t('edit'),
                icon: Pencil,
                onAction: () => openDialog(<SeasonDialog season={season} />),
              },
              { label: t('delete'), icon: Trash2, isDanger: true, onAction: remove },
            ]}
          />
        </>
      }
    >
      {season.events.length === 0 ? (
        <Card>
          <EmptyState icon={Trophy} title={t('noEvents.title')} text={t('noEvents.text')} />
        </Card>
      ) : (
        <>
          <SeasonRanking season={season} />
          <Events season={season} />
        </>
      )}
    </Page>
  );
}

export function SeasonScreen({ id }: { id: number }): ReactNode {
  return <Loaded query={useRead('seasons.get', { id })}>{(season) => <Season season={season} />}</Loaded>;
}
