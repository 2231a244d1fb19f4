import { Medal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IndividualRow } from '../../../../core/club/competitions/views/individuals.ts';
import { useRead } from '../../../api/hooks.ts';
import { type Column, DataTable } from '../../../ui/data-table.tsx';
import { PlayerName } from '../../../ui/kit.tsx';
import { Card, Soft } from '../../../ui/layout.tsx';
import { EmptyState } from '../../../ui/notice.tsx';
import { Loaded } from '../../../ui/progress.tsx';
import { useCompetition } from '../competition-context.ts';
import { useTexts } from '../texts.ts';

function Individuals({ rows }: { rows: readonly IndividualRow[] }): ReactNode {
  const { t } = useTexts();
  if (rows.length === 0)
    return <EmptyState icon={Medal} title={t('individuals.none')} text={t('individuals.noneText')} />;
  const figures = (['played', 'won', 'drawn', 'lost', 'goals', 'points'] as const).map(
    (name): Column<IndividualRow> => ({
      header: t(`table.${name}`),
      short: t(`table.short.${name}`),
      align: 'end',
      strong: name === 'points',
      cell: (row) => (name === 'goals' ? `${row.goalsFor}:${row.goalsAgainst}` : row[name]),
    }),
  );
  return (
    <Card flush>
      <DataTable
        label={t('tabs.individuals')}
        rows={rows}
        rowKey={({ playerId }) => playerId}
        columns={[
          { header: t('table.rank'), short: '#', align: 'end', cell: ({ rank }) => rank },
          {
            header: t('list.name'),
            grow: true,
            cell: ({ playerId, name }) => <PlayerName id={playerId} name={name} />,
          },
          { header: t('individuals.team'), grow: true, cell: ({ team }) => <Soft>{team}</Soft> },
          ...figures,
        ]}
      />
    </Card>
  );
}

export function IndividualsTab(): ReactNode {
  const { id } = useCompetition();
  return <Loaded query={useRead('competitions.individuals', { id })}>{(rows) => <Individuals rows={rows} />}</Loaded>;
}
