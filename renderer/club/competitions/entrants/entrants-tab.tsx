import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isForTeams, isImported } from '../../../../core/club/competitions/setup.ts';
import type { EntrantView } from '../../../../core/club/competitions/views/types.ts';
import { nameKey } from '../../../../core/club/people/player.ts';
import { useRead } from '../../../api/hooks.ts';
import { Button } from '../../../ui/button.tsx';
import { type Column, DataTable } from '../../../ui/data-table.tsx';
import { openDialog } from '../../../ui/dialogs.tsx';
import { SearchField } from '../../../ui/field.tsx';
import { Card, Row, Soft } from '../../../ui/layout.tsx';
import { Badge } from '../../../ui/notice.tsx';
import { useCompetition } from '../competition-context.ts';
import { EntrantName } from '../tables/entrant-name.tsx';
import { useTexts } from '../texts.ts';
import { EntrantMenu } from './entrant-menu.tsx';
import { LateEntryDialog } from './late-entry-dialog.tsx';

function useColumns(): (Column<EntrantView> | false)[] {
  const { t, say } = useTexts();
  const { id, setup, entrants } = useCompetition();
  const groups = useRead('competitions.tables', { id }).data?.filter(({ stage }) => stage === 0) ?? [];
  const groupNames = new Map(groups.flatMap(({ name, rows }) => rows.map(({ entrant }) => [entrant.id, say(name)])));
  const lineUp = ({ players }: EntrantView): ReactNode => {
    const names = players.map((player) => player?.name ?? t('entrants.missing')).join(', ');
    return <span title={names}>{names}</span>;
  };
  const state = ({ withdrawn, late }: EntrantView): ReactNode =>
    withdrawn ? (
      <Badge tone="warning">{t('entrants.withdrawn')}</Badge>
    ) : (
      late && <Badge tone="info">{t('entrants.late')}</Badge>
    );
  return [
    { header: t('entrants.seed'), align: 'end', cell: ({ seed }) => seed },
    { header: t('list.name'), grow: true, cell: (entrant) => <EntrantName entrant={entrant} /> },
    isForTeams(setup) && { header: t('entrants.lineUp'), grow: true, cell: lineUp },
    entrants.some(({ club }) => club) && { header: t('prizes.club'), grow: true, cell: ({ club }) => club },
    { header: t('list.status'), short: '', cell: state },
    groups.length > 1 && { header: t('entrants.group'), cell: (entrant) => groupNames.get(entrant.id) },
    setup.seeding === 'ranking' && {
      header: t('entries.ranking'),
      align: 'end',
      cell: ({ ranking }) => ranking ?? '–',
    },
    setup.seeding !== 'listed' && {
      header: t('entrants.rating'),
      align: 'end',
      cell: ({ rating }) => (rating === null ? '–' : Math.round(rating)),
    },
    { header: t('entrants.actions'), short: '', cell: (entrant) => <EntrantMenu entrant={entrant} /> },
  ];
}

export function EntrantsTab(): ReactNode {
  const { t } = useTexts();
  const { entrants, setup, status } = useCompetition();
  const [search, setSearch] = useState('');
  const columns = useColumns();
  const found = entrants.filter(({ name, players }) =>
    [name, ...players.map((player) => player?.name ?? '')].some((text) => nameKey(text).includes(nameKey(search))),
  );
  return (
    <>
      <Row gap={3}>
        <Button
          variant={status === 'finished' ? 'secondary' : 'primary'}
          icon={UserPlus}
          onPress={() => openDialog(<LateEntryDialog />)}
        >
          {t('entrants.lateEntry')}
        </Button>
        <SearchField label={t('entrants.search')} value={search} onChange={setSearch} />
        {!isImported(setup) && <Soft>{t(`seeding.${setup.seeding}Used`)}</Soft>}
      </Row>
      <Card flush>
        <DataTable label={t('tabs.entrants')} columns={columns} rows={found} rowKey={({ id }) => id} />
      </Card>
    </>
  );
}
